#include "app/motions/scene_keeper.h"

#include "app/device.h"
#include "app/motions/hex_lists.h"

namespace twinpet::app {
namespace {

// Built by the rules themselves, so that nothing that is heard or stored can break them.
template <typename Told>
MotionScene sceneFrom(const Told& told) {
  MotionScene scene = newMotionScene();
  for (std::string_view loaded = told.loaded; !loaded.empty();) {
    changeScene(scene, SceneAction::kLoad, takeHexNumber(loaded), kThePet);
  }
  changeScene(scene, SceneAction::kDefault, told.defaultMotion, kThePet);
  changeScene(scene, told.isPinned ? SceneAction::kPin : SceneAction::kUse, told.chosen, kThePet);
  return scene;
}

bool isSameScene(const MotionScene& a, const MotionScene& b) {
  bool isSame = a.loaded.length() == b.loaded.length() && a.defaultMotion == b.defaultMotion;
  for (int32_t index = 0; isSame && index < a.loaded.length(); ++index) isSame = a.loaded[index] == b.loaded[index];
  return isSame && a.choices[kThePet].motion == b.choices[kThePet].motion &&
         a.choices[kThePet].isPinned == b.choices[kThePet].isPinned;
}

}  // namespace

void SceneKeeper::start(Writer& log) {
  SceneRecord record;
  stored_.load(record, log);
  scene_ = sceneFrom(record);
  serial_ = record.serial;
  for (std::string_view decisions = record.decisions; !decisions.empty();) {
    const int32_t motion = takeHexNumber(decisions);
    decisions_.push({kSceneActions[takeHexNumber(decisions, 1) % kSceneActions.length()], motion});
  }
}

void SceneKeeper::poll(Device& device) {
  if (isUnsaved_) save(device.serial.out());
  if (!isAheadOfDesktop() || !device.link.path()) return;
  const DecisionMessage first = {serial_.value_or(0), decisions_[0].action, decisions_[0].motion};
  device.outbox.offerEdit<EditKind::kMotion>(first.serial, first);
}

bool SceneKeeper::choose(const Decision& decision) {
  if (!decide(scene_, decisions_, decision)) return false;
  if (!serial_) serial_ = static_cast<int32_t>(board::randomBits() & kLargestInteger);
  isUnsaved_ = true;
  return true;
}

void SceneKeeper::hear(const SceneMessage& message) {
  if (isAheadOfDesktop() && message.heard == serial_.value_or(0)) {
    decisions_.removeAt(0);
    serial_ = wrapAdd(serial_.value_or(0), 1) & kLargestInteger;
    isUnsaved_ = true;
  }
  MotionScene scene = sceneFrom(message);
  replayDecisions(scene, decisions_);
  isUnsaved_ = isUnsaved_ || !isSameScene(scene, scene_);
  scene_ = scene;
}

bool SceneKeeper::erase() {
  SceneRecord record;
  return stored_.erase(record);
}

// Not inlined, so that the record is on the stack only while it is needed.
[[gnu::noinline]] void SceneKeeper::save(Writer& log) {
  isUnsaved_ = false;
  const Choice& choice = scene_.choices[kThePet];
  SceneRecord record = {{}, scene_.defaultMotion, choice.motion, choice.isPinned, {}, serial_};
  for (const int32_t motion : scene_.loaded) appendHexNumber(record.loaded, motion);
  for (const Decision& decision : decisions_) {
    appendHexNumber(record.decisions, decision.motion);
    appendHexNumber(record.decisions, static_cast<int32_t>(decision.action), 1);
  }
  if (!stored_.replace(record)) log.put("error: the scene could not be stored, and lasts only until a restart\n");
}

}  // namespace twinpet::app
