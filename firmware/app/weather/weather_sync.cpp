#include "app/weather/weather_sync.h"

#include "app/device.h"

namespace twinpet::app {
namespace {

constexpr int32_t kKeysOfCity = 3;

// Visits each field with its bit of `WeatherEdits`, its value in `settings`, and its value in `other`.
template <typename Record, typename Visit>
void forEachWeatherKey(Record& settings, const WeatherSettings& other, Visit&& visit) {
  Array<const void*, Schema<WeatherSettings>::kFieldCount> others{};
  int32_t index = 0;
  Schema<WeatherSettings>::forEachField(other, [&](const auto& /*field*/, auto& value) { others[index++] = &value; });
  index = 0;
  Schema<WeatherSettings>::forEachField(settings, [&](const auto& field, auto& value) {
    const auto* same = static_cast<const std::remove_reference_t<decltype(value)>*>(others[index]);
    visit(1 << maxOf(++index - kKeysOfCity, 0), field, value, *same);
  });
}

int32_t differingWeatherKeys(const WeatherSettings& first, const WeatherSettings& second) {
  int32_t keys = 0;
  forEachWeatherKey(first, second, [&](int32_t bit, const auto& /*field*/, const auto& value, const auto& other) {
    if (!isSameValue(value, other)) keys |= bit;
  });
  return keys;
}

}  // namespace

bool WeatherSync::edit(Device& device, const WeatherSettings& changed) {
  Config& config = device.config;
  const bool isOutdated = outdatesOutlook(config.weather, changed);
  // Marked first: after a power cut, a mark without its change does less harm than the reverse.
  if (!config.saveWeatherEdits({config.weatherEdits.keys | differingWeatherKeys(config.weather, changed)}))
    return false;
  if (!config.saveWeather(changed)) return false;
  if (isOutdated) device.forecaster.restart(device);
  owesEdits_ = true;
  return true;
}

void WeatherSync::follow(Device& device, WeatherSettings& theirs) {
  Config& config = device.config;
  const int32_t unheard = config.weatherEdits.keys & differingWeatherKeys(config.weather, theirs);
  forEachWeatherKey(theirs, config.weather, [&](int32_t bit, const auto& /*field*/, auto& value, const auto& ours) {
    if ((unheard & bit) != 0) value = ours;
  });
  if (outdatesOutlook(config.weather, theirs)) device.forecaster.restart(device);
  if (!config.saveWeather(theirs) || !config.saveWeatherEdits({unheard})) {
    device.serial.out().put("error: ").put(config.refusal()).put('\n');
    // They hold all the same, or the two pets would part ways.
    config.weather = theirs;
    config.weatherEdits = {unheard};
  }
  isServed_ = owesEdits_ = owesWeather_ = true;
}

void WeatherSync::poll(Device& device) {
  if (!isServed_) return;
  const Config& config = device.config;
  if (owesEdits_ && config.weatherEdits.keys != 0) {
    Writer& out = device.outgoing.begin().writer();
    forEachWeatherKey(config.weather, config.weather,
                      [&](int32_t bit, const auto& field, const auto& value, const auto& /*same*/) {
                        if ((config.weatherEdits.keys & bit) != 0) writeMember(out, field, value);
                      });
    owesEdits_ = !device.outbox.post(MessageKind::kWeatherSettings, device.outgoing);
  }
  const Outlook& outlook = device.forecaster.outlook();
  if (owesWeather_ && outlook.weather != Weather::kUnknown) {
    device.outbox.post(MessageKind::kWeather, device.outgoing.begin().add(weatherMessageOf(outlook, config.weather)));
  }
  owesWeather_ = false;
}

}  // namespace twinpet::app
