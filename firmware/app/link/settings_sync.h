#pragma once

#include "app/config.h"

namespace twinpet::app {

struct Device;

// Settings follow the desktop. What the owner changes on the device during a connection is sent there first.
class SettingsSync {
 public:
  void begin(const Config& config) {
    desktops_ = config.settings;
    seenEdits_ = config.settingsEdits;
  }

  void follow(Device& device, const Settings& theirs);
  void poll(Device& device);

 private:
  // What the desktop has, or will have once it has heard us.
  Settings desktops_;
  int32_t seenEdits_ = 0;
};

}  // namespace twinpet::app
