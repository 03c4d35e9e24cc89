// What the keys do on SETUP's pages about the weather.
#include "app/device.h"
#include "app/setup/setup.h"

namespace twinpet::app {

void Setup::pollWeather(Device& device) {
  const Keyboard& keyboard = device.keyboard;
  const Config& config = device.config;
  row_ = movedRow(keyboard, row_, weatherItems(config.weather));
  const auto item = static_cast<WeatherItem>(row_);
  const bool isChosen = keyboard.wentDown(Key::kEnter);
  if (item == WeatherItem::kCity && isChosen) {
    askCity("");
  } else if (item == WeatherItem::kForget && isChosen) {
    if (check(chooseCity(device, {}), config)) row_ = 0;
  } else if (item == WeatherItem::kUnit &&
             (isChosen || keyboard.wentDown(Key::kLeft) || keyboard.wentDown(Key::kRight))) {
    WeatherSettings changed = config.weather;
    changed.unit = changed.unit == TemperatureUnit::kC ? TemperatureUnit::kF : TemperatureUnit::kC;
    check(editWeather(device, changed), config);
  }
}

void Setup::askCity(std::string_view typed) {
  show(SetupPage::kCity);
  entry_.begin(typed, kMaxCityBytes);
}

void Setup::pollCity(Device& device) {
  static_assert(kMaxCityBytes <= kMaxPasswordBytes, "An entry has room for a password, and no more");
  entry_.poll(device.keyboard);
  const std::string_view typed = entry_.text();
  const size_t first = typed.find_first_not_of(' ');
  if (!device.keyboard.wentDown(Key::kEnter) || first == std::string_view::npos) return;
  device.citySearch.begin(device, {typed.data() + first, typed.find_last_not_of(' ') + 1 - first}, Searcher::kSetup);
  show(SetupPage::kMatches);
}

void Setup::pollMatches(Device& device) {
  const CitySearch& search = device.citySearch;
  if (search.isRunning()) return;
  const int32_t count = search.matches().length();
  const bool isChosen = device.keyboard.wentDown(Key::kEnter);
  if (count == 0) {
    if (isChosen) askCity(search.name());
    return;
  }
  row_ = movedRow(device.keyboard, row_, count);
  // One match needs no choosing, unless it could not be stored.
  if (!isChosen && (count > 1 || complaint_)) return;
  if (check(chooseCity(device, search.matches()[row_]), device.config)) show(SetupPage::kWeather);
}

}  // namespace twinpet::app
