#include "app/screen/view.h"

#include "app/device.h"
#include "generated/pet/sessions.h"

namespace twinpet::app {
namespace {

void describeWifi(WifiView& view, const Wifi& wifi, const Network& network) {
  if (wifi.isJoining()) view.status = WifiStatus::kJoining;
  if (wifi.isJoined()) view.status = WifiStatus::kOnline;
  view.ssid = wifi.ssid();
  view.address = static_cast<int32_t>(wifi.address());
  for (int32_t place = 0; place < kSavedPlaces; ++place) view.saved.push(savedSsid(network, place));
  view.target = network.target;
  view.isScanning = wifi.isScanning();
  view.nearby = {wifi.nearby().begin(), wifi.nearby().length()};
  view.isOnTrial = wifi.isOnTrial();
  view.trialFault = wifi.trialFault();
  view.fault = wifi.failure().fault;
  view.failedSsid = wifi.failure().ssid;
  view.isFaultNews = wifi.isFailureNews();
}

void describeWeather(View& view, const Device& device) {
  const WeatherSettings& settings = device.config.weather;
  const Forecaster& forecaster = device.forecaster;
  const Outlook& outlook = forecaster.outlook();
  view.weather = {settings.city,      settings.unit, outlook.weather, outlook.temperature, forecaster.fault(device),
                  forecaster.isNews()};
  const CitySearch& search = device.citySearch;
  view.search = {
      search.name(), search.isRunning(), search.fault(), {search.matches().begin(), search.matches().length()}};
}

}  // namespace

View viewOf(Device& device) {
  const Config& config = device.config;
  View view{};
  view.language = config.settings.language;
  view.name = config.settings.name;
  view.hasSound = config.settings.sound;
  view.doNotDisturb = config.settings.doNotDisturb;
  view.preferences = config.preferences;
  view.isAsleep = device.pet.state == State::kSleep;
  view.waitingSessions = countSessions(device.pet, SessionStatus::kWaiting);
  view.runningSessions = countSessions(device.pet, SessionStatus::kRunning);
  view.isPaired = config.pairing.key.length() > 0;
  view.isLinked = device.link.path().has_value();
  view.isOutboxEmpty = device.outbox.isEmpty();
  view.boot = device.beacon.sender().boot;
  view.minuteOfDay = device.clock.minuteOfDay();
  view.batteryPercent = device.battery.percent();
  view.arrivedPercent = device.packs.arrivedPercent();
  view.character = device.characters.find(config.settings.character).value_or(builtInCharacter(kCharacterIds[0]));
  describeWifi(view.wifi, device.wifi, config.network);
  describeWeather(view, device);
  view.motions = device.motions.view(view.isLinked);
  return view;
}

}  // namespace twinpet::app
