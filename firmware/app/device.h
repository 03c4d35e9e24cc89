#pragma once

#include "app/battery.h"
#include "app/beacon_sender.h"
#include "app/clock.h"
#include "app/companion.h"
#include "app/config.h"
#include "app/figure.h"
#include "app/keyboard.h"
#include "app/serial_output.h"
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
  Companion companion;
  Wifi wifi;
  BeaconSender beacon;
  SerialOutput serial;
};

}  // namespace twinpet::app
