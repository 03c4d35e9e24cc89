#include "app/link/settings_sync.h"

#include "app/device.h"
#include "generated/pet/new_pet.h"

namespace twinpet::app {
namespace {

template <typename Storage>
void offerEdits(Device& device, EditKind kind, const Storage& synced) {
  const EditedKeys& edited = synced.edited();
  if (edited.keys == 0) return;
  device.outbox.offerEdit(kind, edited.serial.value_or(0), device.outgoing, [&](Outgoing& message) {
    synced.writeEdits(message.add(EditStamp{edited.serial, {}}).writer());
  });
}

}  // namespace

void followSettings(Device& device, Settings& theirs) {
  Config& config = device.config;
  config.syncedSettings.replayEdits(theirs);
  // Until a character has arrived, the old one stays.
  if (!device.characters.find(theirs.character)) theirs.character = config.settings.character;
  config.report(config.syncedSettings.follow(theirs), device.serial.out());
  configure(device.pet, theirs);
}

void offerSettingEdits(Device& device) {
  offerEdits(device, EditKind::kSettings, device.config.syncedSettings);
  offerEdits(device, EditKind::kWeather, device.config.syncedWeather);
}

}  // namespace twinpet::app
