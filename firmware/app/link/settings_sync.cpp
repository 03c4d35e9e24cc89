#include "app/link/settings_sync.h"

#include "app/device.h"
#include "generated/pet/new_pet.h"

namespace twinpet::app {
namespace {

template <typename T>
bool isSameSetting(const T& first, const T& second) {
  if constexpr (std::is_class_v<T>) {
    return std::string_view(first) == std::string_view(second);
  } else {
    return first == second;
  }
}

// Visits each field of `after` whose value differs from that in `before`.
template <typename Visit>
void forEachChange(const Settings& before, const Settings& after, Visit&& visit) {
  Schema<Settings>::forEachField(after, [&](const auto& field, const auto& value) {
    Schema<Settings>::forEachField(before, [&](const auto& formerField, const auto& former) {
      if constexpr (std::is_same_v<decltype(value), decltype(former)>) {
        if (field.head.key == formerField.head.key && !isSameSetting(value, former)) visit(field, value);
      }
    });
  });
}

}  // namespace

void SettingsSync::follow(Device& device, const Settings& theirs) {
  Settings settings = theirs;
  // Until a character has arrived, the old one stays.
  if (!device.figures.find(settings.character)) settings.character = device.config.settings.character;
  if (!device.config.saveSettings(settings)) {
    device.serial.out().put("error: ").put(device.config.refusal()).put('\n');
    // They hold all the same, or the two pets would part ways.
    device.config.settings = settings;
  }
  configure(device.pet, settings);
  desktops_ = settings;
}

void SettingsSync::poll(Device& device) {
  if (seenEdits_ == device.config.settingsEdits) return;
  Writer& out = device.outgoing.begin().writer();
  forEachChange(desktops_, device.config.settings,
                [&](const auto& field, const auto& value) { writeMember(out, field, value); });
  if (!device.outbox.post(MessageKind::kSettings, device.outgoing)) return;
  seenEdits_ = device.config.settingsEdits;
  desktops_ = device.config.settings;
}

}  // namespace twinpet::app
