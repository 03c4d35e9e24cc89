#pragma once

#include "app/console/improv.h"
#include "app/console/screenshot.h"
#include "app/console/serial_output.h"
#include "app/console/trace.h"
#include "app/link/link.h"
#include "app/link/outbox.h"
#include "app/link/pack_store.h"
#include "app/motions/motions.h"
#include "app/net/beacon_sender.h"
#include "app/net/wifi.h"
#include "app/screen/loaded_character.h"
#include "app/storage/config.h"
#include "app/system/clock.h"
#include "app/system/restart.h"
#include "app/weather/city_search.h"
#include "app/weather/forecaster.h"
#include "app/weather/service_call.h"
#include "app/weather/weather_sync.h"
#include "generated/device/backlight.h"
#include "generated/device/battery.h"
#include "generated/device/sound.h"
#include "generated/pet/pet.h"
#include "generated/screens/screens.h"

namespace twinpet::app {

// Everything that the console can ask about and the screen can show.
struct Device {
  Pet pet{};
  Config config;
  LoadedCharacters characters;
  Clock clock;
  Battery battery;
  Keyboard keyboard;
  Screens screens;
  // Those of this tick. They are too large for the stack.
  Actions actions;
  Sound sound;
  Backlight backlight;
  Wifi wifi;
  Improv improv;
  ServiceCall serviceCall;
  Forecaster forecaster;
  CitySearch citySearch;
  WeatherSync weatherSync;
  BeaconSender beacon;
  Link link;
  PackStore packs;
  Motions motions;
  Outgoing outgoing;
  Outbox outbox{outgoing};
  SerialOutput serial;
  Trace trace;
  Screenshot screenshot;
  Restart restart;
};

}  // namespace twinpet::app
