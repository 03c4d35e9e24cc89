#pragma once

#include "app/chat/chat.h"
#include "app/companion/companion.h"
#include "app/console/improv.h"
#include "app/console/screenshot.h"
#include "app/console/serial_output.h"
#include "app/console/trace.h"
#include "app/input/question_guard.h"
#include "app/link/link.h"
#include "app/link/outbox.h"
#include "app/link/pack_store.h"
#include "app/link/pairing_prompt.h"
#include "app/motions/motion_panel.h"
#include "app/motions/motions.h"
#include "app/net/beacon_sender.h"
#include "app/net/wifi.h"
#include "app/notices/approval.h"
#include "app/notices/growth_page.h"
#include "app/notices/session_list.h"
#include "app/screen/loaded_character.h"
#include "app/setup/setup.h"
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
#include "generated/screens/keyboard.h"

namespace twinpet::app {

// Everything that the console can ask about and the screen can show.
struct Device {
  Pet pet{};
  Config config;
  LoadedCharacters characters;
  Clock clock;
  Battery battery;
  Keyboard keyboard;
  QuestionGuard guard;
  Companion companion;
  Setup setup;
  Chat chat;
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
  PairingPrompt pairingPrompt;
  PackStore packs;
  Motions motions;
  MotionPanel motionPanel;
  Approval approval;
  SessionList sessions;
  GrowthPage growth;
  Outgoing outgoing;
  Outbox outbox{outgoing};
  SerialOutput serial;
  Trace trace;
  Screenshot screenshot;
  Restart restart;
};

}  // namespace twinpet::app
