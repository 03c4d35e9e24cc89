#include "app/weather/weather_sync.h"

#include "app/device.h"

namespace twinpet::app {

bool editWeather(Device& device, const WeatherSettings& changed) {
  const bool isOutdated = outdatesOutlook(device.config.weather, changed);
  if (!device.config.editWeather(changed)) return false;
  if (isOutdated) device.forecaster.restart(device);
  return true;
}

void WeatherSync::follow(Device& device, WeatherSettings& theirs) {
  Config& config = device.config;
  config.syncedWeather.replayEdits(theirs);
  if (outdatesOutlook(config.weather, theirs)) device.forecaster.restart(device);
  config.report(config.syncedWeather.follow(theirs), device.serial.out());
  isServed_ = owesWeather_ = true;
}

void WeatherSync::poll(Device& device) {
  const Outlook& outlook = device.forecaster.outlook();
  if (isServed_ && owesWeather_ && outlook.weather != Weather::kUnknown) {
    const WeatherMessage message = weatherMessageOf(outlook, device.config.weather);
    device.outbox.post<MessageKind::kWeather>(message);
  }
  owesWeather_ = false;
}

}  // namespace twinpet::app
