#include "app/motions/motions.h"

#include "app/device.h"
#include "generated/protocol/told_motion.h"

namespace twinpet::app {
namespace {

constexpr ListedMotion kUntoldMotion{};

}  // namespace

void Motions::start(Device& device) {
  SceneRecord record;
  storedScene_.load(record, device.serial.out());
  keeper_.restore(record);
  tableFile_.load(table_);
  store_.start();
  fit(device.pet);
}

bool Motions::eraseScene() {
  SceneRecord record;
  return storedScene_.erase(record);
}

void Motions::poll(Device& device, int32_t elapsedMs) {
  // A decision is stored before it is sent.
  if (keeper_.isUnsaved) saveScene(device.serial.out());
  if (keeper_.isAheadOfDesktop() && device.link.path()) {
    const DecisionMessage first = keeper_.firstDecision();
    device.outbox.offerEdit<EditKind::kMotion>(first.serial, first);
  }
  tableFile_.poll(table_, elapsedMs);
  if (device.link.path()) fetch(device);
}

void Motions::hangUp(Pet& pet) {
  fetcher_.hangUp();
  // The music's tempo has gone with the desktop.
  fit(pet);
}

void Motions::choose(Pet& pet, const Decision& decision) {
  if (!keeper_.choose(decision, static_cast<int32_t>(board::randomBits()))) return;
  if (decision.action == SceneAction::kPin && table_.pin(decision.motion)) tableFile_.noteChange();
  slot_.fitChoice(pet, keeper_.scene, table_, decision.action);
  fetcher_.reconsider();
  listRows();
}

void Motions::hear(Pet& pet, const SceneMessage& message) {
  keeper_.hear(message);
  if (forgetUnnamedFiles(table_, message)) tableFile_.noteChange();
  fit(pet);
}

void Motions::hear(Pet& pet, const MotionMessage& message) {
  table_.set(toldMotion(message), message.isPinned);
  tableFile_.noteChange();
  fit(pet);
}

void Motions::hear(const PlayheadMessage& message, int32_t linkAgeMs) {
  if (message.motion != slot_.motion || keeper_.isAheadOfDesktop()) return;
  slot_.playhead = {
      message.atMs % message.lengthMs, 0, message.lengthMs, message.rate, message.isPaused, message.isHandled};
  advance(wrap(linkAgeMs - message.whenMs + kDayMs / 2, kDayMs) - kDayMs / 2);
  ++revision_;
}

void Motions::hear(Device& device, const DanceMessage& message) {
  fetcher_.begin(device, store_, WantedDances(keeper_.scene, table_), message);
  listRows();
}

void Motions::hear(Device& device, const PieceMessage& message) {
  const bool isComplete = fetcher_.add(device, store_, message.hex);
  noteLacks();
  // Progress waits for the next frame, or every piece would cost one.
  if (isComplete) ++revision_;
}

void Motions::fill(Act& act) const {
  const ListedMotion& tuned = table_.tunedFor(keeper_.scene, slot_.motion).value_or(kUntoldMotion);
  act.motion = slot_.motion;
  act.layers.clear();
  act.layers.push({store_.find(tuned.dance), 100, Mask::kWhole});
  for (const auto& [dance, weight, mask] : tuned.layers) act.layers.push({store_.find(dance), weight, mask});
  completeAct(act, slot_.playhead, tuned.offsetDegrees);
}

MotionsView Motions::view(bool isLinked) const {
  return {slot_.motion,
          isLinked,
          lack_,
          slot_.playhead.lengthMs,
          keeper_.scene.defaultMotion,
          keeper_.scene.choices[kThePet],
          {rows_.begin(), rows_.length()},
          {table_.listed.begin(), table_.listed.length()}};
}

void Motions::fit(Pet& pet) {
  slot_.fit(pet, keeper_.scene, table_);
  fetcher_.reconsider();
  listRows();
}

void Motions::listRows() {
  listMotionRows(rows_, keeper_.scene, table_);
  noteLacks();
  ++revision_;
}

void Motions::noteLacks() {
  for (MotionRow& row : rows_) {
    if (row.section == MotionSection::kFiles) row.lack = lackOf(row.motion);
    if (row.motion == slot_.motion) lack_ = row.lack;
  }
}

std::optional<Lack> Motions::lackOf(int32_t motion) const {
  if (!DanceStore::exists()) return Lack{{}, DanceFault::kNoRoom};
  const ListedMotion& tuned = table_.tunedFor(keeper_.scene, motion).value_or(kUntoldMotion);
  int32_t dance = tuned.dance;
  for (const ListedLayer& layer : tuned.layers) {
    if (store_.find(dance).length() > 0) dance = layer.dance;
  }
  if (store_.find(dance).length() > 0) return std::nullopt;
  return Lack{fetcher_.percentOf(dance), fetcher_.faultOf(dance)};
}

// Neither of these two is inlined, so that the record and the wanted dances are never on the stack together.
[[gnu::noinline]] void Motions::saveScene(Writer& log) {
  SceneRecord record{};
  keeper_.save(record);
  if (!storedScene_.replace(record)) log.put("error: the scene could not be stored, and lasts only until a restart\n");
}

[[gnu::noinline]] void Motions::fetch(Device& device) {
  fetcher_.poll(device, store_, WantedDances(keeper_.scene, table_));
}

}  // namespace twinpet::app
