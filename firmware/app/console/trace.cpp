#include "app/console/trace.h"

#include "app/device.h"

namespace twinpet::app {

void Trace::turnOn(Device& device) {
  atMs_ = 0;
  state_.reset();
  for (const Session& session : device.pet.sessions) {
    if (session.status == SessionStatus::kRunning) noteEvent(device, PetEvent::kTurnStart, session.id);
    if (session.status == SessionStatus::kWaiting) noteEvent(device, PetEvent::kAsk, session.id);
  }
  noteState(device);
}

void Trace::advance(int32_t elapsedMs) {
  if (atMs_) *atMs_ += minOf(elapsedMs, kLargestInteger - *atMs_);
}

void Trace::noteEvent(Device& device, PetEvent event, int32_t session) {
  if (!atMs_) return;
  device.outgoing.write<MessageKind::kTrace>(TraceMessage{*atMs_, event, session, {}, {}}).sendByUsb(device.serial);
}

void Trace::noteState(Device& device) {
  if (!atMs_ || state_ == device.pet.state) return;
  state_ = device.pet.state;
  device.outgoing.write<MessageKind::kTrace>(TraceMessage{*atMs_, {}, {}, state_, device.pet.row + 1})
      .sendByUsb(device.serial);
}

}  // namespace twinpet::app
