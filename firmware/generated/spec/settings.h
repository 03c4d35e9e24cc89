// Generated from shared/spec/settings.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/schema.h"

namespace twinpet {

enum class Language : uint8_t {kEn, kZh};

template <>
struct Words<Language> {
  static constexpr std::string_view kNames[] = {"en", "zh"};
};

inline constexpr auto kLanguages = everyWord<Language>();

// What an owner may change. Each body keeps its own copy.
struct Settings {
  // How long `error` shows after a failure.
  int32_t errorMs = 4000;
  // How long `disappointed` shows after that.
  int32_t disappointedMs = 6000;
  // How long a new session is welcomed.
  int32_t welcomeMs = 6000;
  // How long a task, a level or a title is celebrated.
  int32_t celebrateMs = 6000;
  // The quiet time before sleep, while a Cardputer leads.
  int32_t deviceSleepMs = 30000;
  // The quiet time before sleep, on the desktop alone.
  int32_t desktopSleepMs = 60000;
  // Whether the pet strolls.
  bool strolls = true;
  // The shortest time between strolls.
  int32_t strollMinMs = 18000;
  // The longest time between strolls, which counts as at least `stroll.minMs`.
  int32_t strollMaxMs = 40000;
  // Whether the desktop pet follows the pointer.
  bool follows = true;
  // Screen pixels to one pixel of the desktop pet, before the display's own scaling.
  int32_t size = 2;
  // How solid the desktop pet is, in percent.
  int32_t opacity = 100;
  // Whether the pet may make sounds.
  bool sound = true;
  // The language of the pet's words: English or 简体中文.
  Language language = Language::kEn;
  // The id of the character.
  Text<32> character{"lobster"};
  // What the pet is called. If empty, it goes by its character's name.
  Text<48> name{};
  // No sounds and no cards. Agents ask in their own prompts.
  bool doNotDisturb = false;
  // Whether the desktop has a pet too. If not, the pet shows only on the Cardputer.
  bool showsWindow = true;
};

template <>
struct Schema<Settings> {
  static constexpr int32_t kLongestBytes = 833;
  static constexpr int32_t kFieldCount = 18;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(
        NumberField{{"burst.errorMs", Presence::kMayMiss}, 500, 60000, /*decimals=*/0, Outside::kRefuse},
        record.errorMs);
    visit(
        NumberField{{"burst.disappointedMs", Presence::kMayMiss}, 500, 60000, /*decimals=*/0, Outside::kRefuse},
        record.disappointedMs);
    visit(
        NumberField{{"burst.welcomeMs", Presence::kMayMiss}, 500, 60000, /*decimals=*/0, Outside::kRefuse},
        record.welcomeMs);
    visit(
        NumberField{{"burst.celebrateMs", Presence::kMayMiss}, 500, 60000, /*decimals=*/0, Outside::kRefuse},
        record.celebrateMs);
    visit(
        NumberField{{"sleep.deviceMs", Presence::kMayMiss}, 1000, 86400000, /*decimals=*/0, Outside::kRefuse},
        record.deviceSleepMs);
    visit(
        NumberField{{"sleep.desktopMs", Presence::kMayMiss}, 1000, 86400000, /*decimals=*/0, Outside::kRefuse},
        record.desktopSleepMs);
    visit(FlagField{{"stroll.enabled", Presence::kMayMiss}}, record.strolls);
    visit(
        NumberField{{"stroll.minMs", Presence::kMayMiss}, 1000, 3600000, /*decimals=*/0, Outside::kRefuse},
        record.strollMinMs);
    visit(
        NumberField{{"stroll.maxMs", Presence::kMayMiss}, 1000, 3600000, /*decimals=*/0, Outside::kRefuse},
        record.strollMaxMs);
    visit(FlagField{{"follow", Presence::kMayMiss}}, record.follows);
    visit(NumberField{{"size", Presence::kMayMiss}, 1, 4, /*decimals=*/0, Outside::kRefuse}, record.size);
    visit(NumberField{{"opacity", Presence::kMayMiss}, 20, 100, /*decimals=*/0, Outside::kRefuse}, record.opacity);
    visit(FlagField{{"sound", Presence::kMayMiss}}, record.sound);
    visit(ChoiceField<Language>{{"language", Presence::kMayMiss}, {}, {}, Outside::kRefuse}, record.language);
    visit(TextField{{"character", Presence::kMayMiss}, /*secret=*/false, /*plain=*/false}, record.character);
    visit(TextField{{"name", Presence::kMayMiss}, /*secret=*/false, /*plain=*/false}, record.name);
    visit(FlagField{{"doNotDisturb", Presence::kMayMiss}}, record.doNotDisturb);
    visit(FlagField{{"window", Presence::kMayMiss}}, record.showsWindow);
  }
};

}  // namespace twinpet
