#include "app/weather/city_search.h"

#include "app/device.h"
#include "generated/ui/phrases/forecast_phrases.h"
#include "generated/weather/city.h"
#include "generated/weather/requests.h"

namespace twinpet::app {

void CitySearch::begin(Device& device, std::string_view name, Searcher searcher) {
  device.serviceCall.end(CallPurpose::kSearch);
  asked_ = {wrapAdd(asked_.search, 1) & kLargestInteger, name};
  searcher_ = searcher;
  stage_ = Stage::kDue;
}

void CitySearch::poll(Device& device, int32_t elapsedMs) {
  if (stage_ == Stage::kWithDesktop && !device.weatherSync.isServed()) stage_ = Stage::kDue;
  if (stage_ == Stage::kWithService) read(device, elapsedMs);
  if (stage_ == Stage::kDue) ask(device);
}

void CitySearch::hearCity(const SearchMessage& message, const City& city) {
  if (stage_ == Stage::kWithDesktop && message.search == asked_.search) add(city);
}

void CitySearch::hearEnd(Device& device, const SearchMessage& message) {
  if (stage_ == Stage::kWithDesktop && message.search == asked_.search) finish(device, message.fault);
}

// If there is no room for the question yet, it stays due.
void CitySearch::ask(Device& device) {
  const Config& config = device.config;
  matches_.clear();
  if (device.weatherSync.isServed()) {
    if (device.outbox.post<MessageKind::kFindCity>(asked_)) stage_ = Stage::kWithDesktop;
  } else if (device.wifi.isJoined()) {
    device.serviceCall.begin(CallPurpose::kSearch,
                             searchRequest(config.weather, asked_.name, config.settings.language).cString());
    if (device.serviceCall.purpose() == CallPurpose::kSearch) stage_ = Stage::kWithService;
  } else {
    finish(device, FetchFault::kOffline);
  }
}

void CitySearch::read(Device& device, int32_t elapsedMs) {
  const std::optional<FetchFault> ending = device.serviceCall.poll(elapsedMs, [&](std::string_view item) {
    if (PlaceReply place; decode(item, place) == Decoding::kOk) add(cityOf(place));
  });
  if (!ending) return;
  JsonReader reader(device.serviceCall.outermost(), kMaxJsonDepth);
  for (JsonValue key, value; reader.nextMember(key, value);) {
  }
  finish(device, ending == FetchFault::kNone && !reader.wasWellFormed() ? FetchFault::kGarbled : *ending);
}

void CitySearch::add(const City& city) {
  if (!matches_.isFull() && city.name.length() > 0) matches_.push(city);
}

void CitySearch::finish(Device& device, FetchFault fault) {
  stage_ = Stage::kOver;
  fault_ = fault;
  if (fault != FetchFault::kNone) matches_.clear();
  if (searcher_ == Searcher::kConsole) answerConsole(device);
}

void CitySearch::answerConsole(Device& device) const {
  Writer& out = device.serial.out();
  if (matches_.length() == 0) {
    const auto& cause =
        fault_ == FetchFault::kNone ? kForecastPhrases[ForecastPhrase::kNoMatch] : kFaultPhrases[fault_];
    out.put("error: ").put(cause[Language::kEn]).put('\n');
  } else if (device.config.report(chooseCity(device, matches_[0]), out)) {
    for (int32_t index = 0; index < matches_.length(); ++index) {
      out.put(index == 0 ? "weather.city = " : "also found: ").putQuoted(matches_[index].name).put('\n');
    }
  }
}

bool chooseCity(Device& device, const City& city) {
  WeatherSettings changed = device.config.weather;
  changed.city = city.name;
  changed.latitude = city.latitude;
  changed.longitude = city.longitude;
  return editWeather(device, changed);
}

}  // namespace twinpet::app
