#include "app/motions/motions.h"

#include "app/device.h"
#include "generated/pet/cue.h"

namespace twinpet::app {

void Motions::start(Device& device) {
  keeper_.start(device.serial.out());
  table_.start();
  store_.start();
  fit(device.pet);
}

void Motions::poll(Device& device, int32_t elapsedMs) {
  keeper_.poll(device);
  table_.poll(elapsedMs);
  if (device.link.path()) fetch(device);
}

void Motions::hangUp(Pet& pet) {
  fetcher_.hangUp();
  // The music's tempo has gone with the desktop.
  fit(pet);
}

void Motions::choose(Pet& pet, const Decision& decision) {
  const int32_t before = inUse_;
  if (decision.action == SceneAction::kPin) table_.pin(scene(), decision.motion);
  if (!keeper_.choose(decision)) return;
  const int32_t after = motionInUse(scene(), kThePet);
  const bool isAfresh = startsAfresh(decision.action, before, after);
  if (isAfresh) playhead_ = newPlayhead(1);
  fit(pet);
  if (!isAfresh && before == after) return;
  cue(pet, {isOccupying(after), pet.watched, isAfresh ? performanceMs(playhead_, after) : 0});
}

void Motions::hear(Pet& pet, const SceneMessage& message) {
  keeper_.hear(message);
  table_.keepOnly(message);
  fit(pet);
}

void Motions::hear(Pet& pet, const MotionMessage& message) {
  table_.set(message);
  fit(pet);
}

void Motions::hear(const PlayheadMessage& message, int32_t linkAgeMs) {
  if (message.motion != inUse_ || keeper_.isAheadOfDesktop()) return;
  playhead_ = {message.atMs % message.lengthMs, 0, message.lengthMs, message.rate, message.isPaused, message.isHandled};
  advancePlayhead(playhead_, wrap(linkAgeMs - message.whenMs + kDayMs / 2, kDayMs) - kDayMs / 2);
  ++revision_;
}

void Motions::hear(Device& device, const DanceMessage& message) {
  fetcher_.begin(device, store_, WantedDances(scene(), table_), message);
  ++revision_;
}

void Motions::hear(Device& device, const PieceMessage& message) {
  if (fetcher_.add(device, store_, message.hex)) ++revision_;
}

void Motions::fill(Act& act) const {
  const ListedMotion& listed = table_.tunedFor(scene(), inUse_);
  act.motion = inUse_;
  act.atMs = shownTimeMs(playhead_, inUse_);
  const int16_t* degrees = listed.offsetDegrees.begin();
  for (const Bone bone : kBones) {
    act.offsets[bone] = {degrees[0] * kDegree, degrees[1] * kDegree, degrees[2] * kDegree};
    degrees += 3;
  }

  act.layers.clear();
  if (isProcedural(inUse_)) return;
  const Span<const uint8_t> own = store_.find(listed.dance);
  if (own.length() == 0) {
    act.atMs = kOwnTime;
    return;
  }
  act.layers.push({own, 100, Mask::kWhole});
  for (const ListedLayer& layer : listed.usedLayers()) {
    const Span<const uint8_t> dance = store_.find(layer.dance);
    if (dance.length() > 0) act.layers.push({dance, layer.weight, kMasks[layer.mask]});
  }
}

std::optional<Lack> Motions::lackOf(int32_t motion) const {
  if (isProcedural(motion)) return std::nullopt;
  if (!DanceStore::exists()) return Lack{{}, DanceFault::kNoRoom};
  const ListedMotion& listed = table_.tunedFor(scene(), motion);
  int32_t dance = listed.dance;
  for (const ListedLayer& layer : listed.usedLayers()) {
    if (store_.find(dance).length() > 0) dance = layer.dance;
  }
  if (store_.find(dance).length() > 0) return std::nullopt;
  return Lack{fetcher_.percentOf(dance), fetcher_.faultOf(dance)};
}

void Motions::fit(Pet& pet) {
  const int32_t motion = motionInUse(scene(), kThePet);
  if (motion != inUse_) {
    inUse_ = motion;
    playhead_ = newPlayhead(1);
    cue(pet, {isOccupying(motion), pet.watched, {}});
  }
  const ListedMotion& listed = table_.tunedFor(scene(), motion);
  playhead_.lengthMs = isProcedural(motion) ? kProceduralMs[kProcedurals[motion]] : listed.lengthMs;
  playhead_.atMs %= playhead_.lengthMs;
  playhead_.rate = rateFor(motion, listed.speed, 0);
  fetcher_.reconsider();
  ++revision_;
}

// Not inlined, so that the wanted dances are not on the stack while a record is stored.
[[gnu::noinline]] void Motions::fetch(Device& device) { fetcher_.poll(device, store_, WantedDances(scene(), table_)); }

}  // namespace twinpet::app
