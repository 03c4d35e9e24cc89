#pragma once

#include "app/backlight.h"
#include "app/battery.h"
#include "app/beacon_sender.h"
#include "app/chat/chat.h"
#include "app/clock.h"
#include "app/companion.h"
#include "app/config.h"
#include "app/figure.h"
#include "app/improv.h"
#include "app/keyboard.h"
#include "app/link/link.h"
#include "app/link/outbox.h"
#include "app/link/pack_store.h"
#include "app/link/pairing_prompt.h"
#include "app/motions/motion_panel.h"
#include "app/motions/motions.h"
#include "app/notices/approval.h"
#include "app/notices/growth_page.h"
#include "app/notices/session_list.h"
#include "app/question_guard.h"
#include "app/restart.h"
#include "app/screenshot.h"
#include "app/serial_output.h"
#include "app/setup/setup.h"
#include "app/sound.h"
#include "app/trace.h"
#include "app/weather/city_search.h"
#include "app/weather/forecaster.h"
#include "app/weather/service_call.h"
#include "app/weather/weather_sync.h"
#include "app/wifi.h"
#include "generated/pet/pet.h"

namespace twinpet::app {

// Everything that the console can ask about and the screen can show.
struct Device {
  Pet pet{};
  Config config;
  Figures figures;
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
  Outbox outbox;
  SerialOutput serial;
  Trace trace;
  Screenshot screenshot;
  Restart restart;
};

}  // namespace twinpet::app
