#include "app/link/reporter.h"

#include "app/device.h"
#include "generated/protocol/snapshot_of.h"

namespace twinpet::app {

void Reporter::poll(Device& device, Connection& connection) {
  const Pet& pet = device.pet;
  Report report = report_;
  report.mode = device.beacon.sender().mode;
  report.preview = device.screens.home.preview;
  report.pack = device.packs.checksum();

  const bool isNews = connection.channel.owesAck || hasChanged(pet, report);
  seen_ = {pet.state, pet.facing, pet.steerX, pet.steerY, pet.timerMs[Timer::kHearts], pet.quietMs};
  report_ = report;
  steering_.poll(pet);
  if (!takeBeat(connection.channel) && !isNews) return;

  connection.channel.owesAck = false;
  report_.count = wrapAdd(report_.count, 1) & kLargestInteger;
  report_.steering = steering_.take();
  connection.send<MessageKind::kSnapshot>(bestPath(connection.channel), device.outgoing, device.serial, report_,
                                          snapshotOf(pet));
}

bool Reporter::hasChanged(const Pet& pet, const Report& report) const {
  // Left alone, the hearts only run down and the quiet only grows.
  const bool wasTouched = pet.timerMs[Timer::kHearts] > seen_.heartsMs || pet.quietMs < seen_.quietMs;
  return wasTouched || pet.state != seen_.state || pet.facing != seen_.facing || pet.steerX != seen_.steerX ||
         pet.steerY != seen_.steerY || report.mode != report_.mode || report.preview != report_.preview;
}

}  // namespace twinpet::app
