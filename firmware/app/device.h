#pragma once

#include "app/beacon_sender.h"
#include "app/config.h"
#include "app/keyboard.h"
#include "app/serial_output.h"
#include "app/wifi.h"
#include "generated/pet/pet.h"

namespace twinpet::app {

// Everything that the console can ask about and the screen can show.
struct Device {
  Pet pet{};
  Config config;
  Keyboard keyboard;
  Wifi wifi;
  BeaconSender beacon;
  SerialOutput serial;
};

}  // namespace twinpet::app
