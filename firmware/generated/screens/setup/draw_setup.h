// Generated from shared/screens/setup/draw-setup.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/screens/painter.h"
#include "generated/screens/setup/draw_weather_pages.h"
#include "generated/screens/setup/draw_wifi_pages.h"
#include "generated/screens/setup/pages.h"
#include "generated/screens/setup/rows.h"
#include "generated/screens/setup/setup.h"
#include "generated/screens/setup/sheet.h"
#include "generated/screens/view.h"
#include "generated/spec/weather_settings.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/setup_phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

// What a row of the menu says at its right.
inline Text<kMaxCityBytes> valueOfItem(const Painter& painter, SetupPhrase label, const View& view) {
  const WifiView& wifiView = view.wifi;
  const WifiStatus status = wifiView.status;
  const std::string_view ssid = wifiView.ssid;
  const List<std::string_view, kSavedPlaces>& saved = wifiView.saved;
  const std::string_view target = wifiView.target;
  const int32_t savedCount = (saved[0] == "" ? 0 : 1) + (saved[1] == "" ? 0 : 1);
  const std::string_view none = painter.say(kSetupPhrases[SetupPhrase::kNone]);
  Text<kMaxCityBytes> value = {};
  if (label == SetupPhrase::kWifi)
    value.append(
        status == WifiStatus::kOnline
            ? ssid
            : painter.say(
                kSetupPhrases[status == WifiStatus::kJoining ? SetupPhrase::kJoining : SetupPhrase::kOffline]));
  if (label == SetupPhrase::kSaved) value.append(savedCount == 0 ? none : textOf<11>(savedCount).view());
  if (label == SetupPhrase::kTarget) value.append(target == "" ? none : target);
  if (label == SetupPhrase::kVolume && (view.preferences.mute || !view.hasSound))
    value.append(painter.say(kSetupPhrases[SetupPhrase::kMuted]));
  if (label == SetupPhrase::kLanguage) value.append(painter.say(kSetupPhrases[SetupPhrase::kLanguageName]));
  if (label == SetupPhrase::kWeather) value.append(shortCityName(painter, view.weather));
  if (label == SetupPhrase::kUnpair)
    value.append(
        painter.say(view.isPaired ? kSetupPhrases[SetupPhrase::kPaired] : kSetupPhrases[SetupPhrase::kNotPaired]));
  return value;
}

inline SetupPhrase drawMenuPage(Painter& painter, const View& view, int32_t item) {
  drawSheet(painter, painter.say(kSetupPhrases[SetupPhrase::kSetup]));
  SetupList list{item, kSetupItems.length()};
  for (const SetupItem& setupItem : kSetupItems) {
    const SetupPhrase label = setupItem.label;
    const std::optional<SetupPage> page = setupItem.page;
    const Text<kMaxCityBytes> value = valueOfItem(painter, label, view);
    SetupRow row = {
        /*label=*/painter.say(kSetupPhrases[label]),
        value,
        /*percent=*/std::nullopt,
        /*signalDbm=*/std::nullopt,
        /*sign=*/std::nullopt
    };
    if (label == SetupPhrase::kBrightness) row.percent = view.preferences.brightness;
    if (label == SetupPhrase::kVolume) row.percent = view.preferences.volume;
    if (page.has_value() && (page != SetupPage::kUnpair || view.isPaired)) row.sign = RowSign::kArrow;
    list.draw(painter, row);
  }
  return !kSetupItems[item].page.has_value() ? SetupPhrase::kSliderKeys : SetupPhrase::kMenuKeys;
}

inline SetupPhrase drawEntryPage(
    Painter& painter, const Setup& setup, std::string_view title, SetupPhrase prompt, SetupPhrase hint) {
  const EntryFields entry = setup.entry();
  drawSheet(painter, title);
  drawSheetText(painter, painter.say(kSetupPhrases[prompt]), 27, kInkColour);
  drawField(painter, entry.text, entry.dots, 45);
  drawSheetText(painter, painter.say(kSetupPhrases[hint]), 77, kQuietColour);
  return SetupPhrase::kEntryKeys;
}

inline SetupPhrase drawQuestionPage(Painter& painter, std::string_view title, SetupPhrase question) {
  drawSheet(painter, title);
  drawBadge(painter, false, painter.say(kSetupPhrases[question]));
  return SetupPhrase::kConfirmKeys;
}

// Returns the phrase for its footer.
inline SetupPhrase drawSetupPage(Painter& painter, const Setup& setup, const View& view, int32_t beat) {
  const std::string_view ssid = setup.ssid;
  switch (setup.page) {
    case SetupPage::kNetworks:
      return drawNetworksPage(painter, view.wifi, setup.row, beat);
    case SetupPage::kName:
      return drawEntryPage(
          painter,
          setup,
          painter.say(kSetupPhrases[SetupPhrase::kHidden]),
          SetupPhrase::kAskName,
          SetupPhrase::kBacktickHint);
    case SetupPage::kPassword:
      return drawEntryPage(painter, setup, ssid, SetupPhrase::kAskPassword, SetupPhrase::kBacktickHint);
    case SetupPage::kTrial:
      return drawTrialPage(painter, view.wifi, ssid, beat);
    case SetupPage::kSaved:
      return drawSavedPage(painter, view.wifi, setup.row);
    case SetupPage::kForget:
      return drawQuestionPage(painter, ssid, SetupPhrase::kConfirmForget);
    case SetupPage::kTarget:
      return drawEntryPage(
          painter,
          setup,
          painter.say(kSetupPhrases[SetupPhrase::kTarget]),
          SetupPhrase::kAskTarget,
          SetupPhrase::kTargetHint);
    case SetupPage::kWeather:
      return drawWeatherPage(painter, view.weather, setup.row);
    case SetupPage::kCity:
      return drawEntryPage(
          painter,
          setup,
          painter.say(kSetupPhrases[SetupPhrase::kWeather]),
          SetupPhrase::kAskCity,
          SetupPhrase::kCityHint);
    case SetupPage::kMatches:
      return drawMatchesPage(painter, view.search, setup.row, beat);
    case SetupPage::kUnpair:
      return drawQuestionPage(painter, painter.say(kSetupPhrases[SetupPhrase::kUnpair]), SetupPhrase::kConfirmUnpair);
    case SetupPage::kReset:
      return drawQuestionPage(painter, painter.say(kSetupPhrases[SetupPhrase::kReset]), SetupPhrase::kConfirmReset);
    default:
      return drawMenuPage(painter, view, setup.item);
  }
  unreachable();
}

// The open page, over the whole screen. `beat` counts up, and moves what shows a wait.
inline void drawSetup(Painter& painter, const Setup& setup, const View& view, int32_t beat) {
  const SetupPhrase keys = drawSetupPage(painter, setup, view, beat);
  const int32_t colour = !setup.complaint.has_value() ? kQuietColour : kAccentColour;
  drawSheetFooter(painter, painter.say(kSetupPhrases[setup.complaint.value_or(keys)]), colour);
}

}  // namespace twinpet
