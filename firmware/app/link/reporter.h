#pragma once

#include "app/link/connection.h"
#include "generated/protocol/snapshot.h"
#include "generated/protocol/steering.h"

namespace twinpet::app {

struct Device;

// Sends a connection's snapshots: on each change that the desktop could not have foreseen, and on the heartbeat.
class Reporter {
 public:
  // Begins a tick.
  void advance(int32_t elapsedMs) { report_.atMs = (report_.atMs + elapsedMs % kDayMs) % kDayMs; }
  void poll(Device& device, Connection& connection);

  [[nodiscard]] int32_t ageMs() const { return report_.atMs; }

 private:
  // What the last tick left, to tell a change by.
  struct Seen {
    State state;
    Facing facing;
    int32_t steerX;
    int32_t steerY;
    int32_t heartsMs;
    int32_t quietMs;
  };

  [[nodiscard]] bool hasChanged(const Pet& pet, const Report& report) const;

  Seen seen_{};
  Report report_;
  Steering steering_;
};

}  // namespace twinpet::app
