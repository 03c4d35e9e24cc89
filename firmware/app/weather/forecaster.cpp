#include "app/weather/forecaster.h"

#include "app/device.h"
#include "generated/ui/phrases/forecast_phrases.h"
#include "generated/weather/degrees.h"
#include "generated/weather/requests.h"

namespace twinpet::app {
namespace {

constexpr int32_t kWeatherNewsMs = 6000;

}  // namespace

void Forecaster::poll(Device& device, int32_t elapsedMs) {
  ageOutlook(outlook_, elapsedMs);
  const CallPurpose purpose = device.serviceCall.purpose();
  const bool isOnItsOwn = device.wifi.isJoined() && !device.weatherSync.isServed();
  if (purpose == CallPurpose::kForecast) read(device, elapsedMs);
  if (purpose == CallPurpose::kNone && isOnItsOwn && isFetchDue(outlook_, device.config.weather)) ask(device);
  keepTime(device);

  newsForMs_ = outlook_.weather == announced_ ? maxOf(newsForMs_ - elapsedMs, 0) : kWeatherNewsMs;
  announced_ = outlook_.weather;
}

void Forecaster::restart(Device& device) {
  device.serviceCall.end(CallPurpose::kForecast);
  outlook_ = newOutlook();
  desktopsFault_ = FetchFault::kNone;
  utcOffsetS_.reset();
}

void Forecaster::hear(const WeatherSettings& settings, const WeatherMessage& message) {
  hearWeather(outlook_, settings, message);
  if (isAboutCity(message, settings)) desktopsFault_ = message.fault;
}

FetchFault Forecaster::fault(const Device& device) const {
  if (device.weatherSync.isServed()) return desktopsFault_;
  return device.wifi.isJoined() ? outlook_.fault : FetchFault::kOffline;
}

void Forecaster::describe(const Device& device, Writer& out) const {
  const WeatherSettings& settings = device.config.weather;
  if (settings.city.length() == 0) return;
  out.put("weather: ").put(nameOf(outlook_.weather));
  if (outlook_.weather != Weather::kUnknown) out.put(", ").put(degreesText(settings.unit, outlook_.temperature));
  out.put(" in ").putQuoted(settings.city).put(", from ").put(kWeatherSource);
  if (fault(device) != FetchFault::kNone) out.put(". ").put(kFaultPhrases[fault(device)][Language::kEn]);
  out.put('\n');
}

void Forecaster::ask(Device& device) {
  current_.reset();
  device.serviceCall.begin(CallPurpose::kForecast, forecastRequest(device.config.weather).cString());
}

void Forecaster::read(Device& device, int32_t elapsedMs) {
  const std::optional<FetchFault> ending = device.serviceCall.poll(elapsedMs, [&](std::string_view item) {
    if (CurrentReply current; decode(item, current) == Decoding::kOk) current_ = current;
  });
  if (!ending) return;
  ForecastReply reply;
  const bool isWhole = ending == FetchFault::kNone && decode(device.serviceCall.outermost(), reply) == Decoding::kOk;
  utcOffsetS_ = reply.utcOffsetS;
  if (isWhole && current_) {
    noteForecast(outlook_, *current_);
  } else {
    noteFetchFault(outlook_, ending == FetchFault::kNone ? FetchFault::kGarbled : *ending);
  }
  describe(device, device.serial.out());
}

// SNTP knows no time zones, so the time is of use only once a forecast has named the city's.
void Forecaster::keepTime(Device& device) {
  const bool wantsTime = device.wifi.isJoined() && !device.link.path() && device.config.weather.city.length() > 0;
  if (wantsTime != isSyncingTime_) board::setTimeSync(wantsTime);
  isSyncingTime_ = wantsTime;
  if (device.link.path()) utcOffsetS_.reset();
  if (!wantsTime || !utcOffsetS_) return;
  const int32_t utcMs = board::utcMsOfDay();
  if (utcMs < 0) return;
  device.clock.set((utcMs + *utcOffsetS_ * 1000 + kDayMs) % kDayMs);
  utcOffsetS_.reset();
}

}  // namespace twinpet::app
