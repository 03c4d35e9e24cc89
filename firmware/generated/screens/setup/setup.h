// Generated from shared/screens/setup/setup.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/screens/actions.h"
#include "generated/screens/keyboard.h"
#include "generated/screens/setup/pages.h"
#include "generated/screens/view.h"
#include "generated/spec/chat.h"
#include "generated/spec/keyboard.h"
#include "generated/spec/limits.h"
#include "generated/spec/settings.h"
#include "generated/spec/weather_settings.h"
#include "generated/spec/wifi.h"
#include "generated/ui/phrases/setup_phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kSetupIdleMs = 2 * kMinuteMs;
inline constexpr int32_t kSliderStep = 10;
inline constexpr int32_t kLongestAddress = 15;

// How much can be typed on a page. On most, nothing can.
inline int32_t roomOn(SetupPage page) {
  if (page == SetupPage::kName) return kMaxSsidBytes;
  if (page == SetupPage::kPassword) return kMaxPasswordBytes;
  if (page == SetupPage::kCity) return kMaxCityBytes;
  return page == SetupPage::kTarget ? kLongestAddress : 0;
}

struct EntryFields {
  std::string_view text;
  int32_t dots;
};

// Round the ends, but only on a fresh press: a held key stops there.
inline int32_t movedRow(const Keyboard& keyboard, int32_t row, int32_t rows) {
  const int32_t next = row + keyboard.stepOf(Key::kUp, Key::kDown);
  return keyboard.anyWentDown() ? wrap(next, rows) : clamp(next, 0, rows - 1);
}

// What the keys do in SETUP.
class Setup {
 public:
  bool isOpen() const;
  bool isTyping() const;
  bool asks() const;
  EntryFields entry() const;
  void open();
  void pollKeys(
      const Keyboard& keyboard, const View& view, bool isGuarded, int32_t elapsedMs, List<Action, 5>& actions);
  void hearOutcome(const Action& action, Outcome outcome);

  SetupPage page = SetupPage::kClosed;
  // The chosen row of the menu, and of any other list.
  int32_t item = 0;
  int32_t row = 0;
  // The network that is being joined or forgotten.
  Text<kMaxSsidBytes> ssid{};
  // Why the last key did not do its job.
  std::optional<SetupPhrase> complaint{};

 private:
  void show(SetupPage page, std::string_view typed = "");
  void pollMenu(const Keyboard& keyboard, const View& view, List<Action, 5>& actions);
  void adjust(int32_t direction, const View& view2, List<Action, 5>& actions) const;
  void pollNetworks(const Keyboard& keyboard, const WifiView& wifiView, List<Action, 5>& actions);
  void pollEntry(const Keyboard& keyboard, List<Action, 5>& actions);
  void submit(List<Action, 5>& actions);
  void pollTrial(const Keyboard& keyboard, const WifiView& wifiView);
  void pollSaved(const Keyboard& keyboard, const WifiView& wifiView);
  void pollWeather(const Keyboard& keyboard, const View& view2, List<Action, 5>& actions);
  void pollMatches(const Keyboard& keyboard, const View& view2, List<Action, 5>& actions);
  void confirm(List<Action, 5>& actions) const;

  Text<kMaxTypedBytes> typed_{};
  int32_t idleMs_ = 0;
};

inline bool Setup::isOpen() const { return page != SetupPage::kClosed; }

inline bool Setup::isTyping() const { return roomOn(page) > 0; }

inline bool Setup::asks() const {
  return page == SetupPage::kForget || page == SetupPage::kUnpair || page == SetupPage::kReset;
}

// A password is given out only as a count of dots, so that nothing can draw it.
inline EntryFields Setup::entry() const {
  const bool isSecret = page == SetupPage::kPassword;
  return {isSecret ? "" : typed_.view(), isSecret ? typed_.length() : 0};
}

inline void Setup::show(SetupPage page, std::string_view typed) {
  this->page = page;
  complaint = std::nullopt;
  typed_.set(typed);
  if (page == SetupPage::kMenu || page == SetupPage::kWeather || page == SetupPage::kMatches) row = 0;
}

inline void Setup::open() {
  item = 0;
  idleMs_ = 0;
  show(SetupPage::kMenu);
}

inline void Setup::submit(List<Action, 5>& actions) {
  const SetupPage page = this->page;
  const Text<kMaxTypedBytes>& typed = typed_;
  if (page == SetupPage::kPassword) {
    actions.push(Action::makeJoin(ssid, typed));
    show(SetupPage::kTrial);
  } else if (page == SetupPage::kName && typed.length() > 0) {
    ssid.set(typed);
    show(SetupPage::kPassword);
  } else if (page == SetupPage::kCity && js::trim(typed) != "") {
    actions.push(Action::makeSearchCity({js::trim(typed)}));
    show(SetupPage::kMatches);
  } else if (page == SetupPage::kTarget) {
    if (typed.length() == 0 || isAddress(typed)) {
      actions.push(Action::makeSetTarget(typed));
    } else {
      complaint = SetupPhrase::kBadTarget;
    }
  }
}

inline void Setup::pollEntry(const Keyboard& keyboard, List<Action, 5>& actions) {
  if (keyboard.repeats(Key::kBackspace)) typed_.set(js::slice(typed_, 0, -1));
  for (const Key key : kKeys) {
    if (typed_.length() < roomOn(page)) typed_.append(keyboard.typedBy(key));
  }
  if (keyboard.wentDown(Key::kEnter)) submit(actions);
}

inline void Setup::adjust(int32_t direction, const View& view2, List<Action, 5>& actions) const {
  const Preferences& preferences = view2.preferences;
  const Language language = view2.language;
  const int32_t step = direction * kSliderStep;
  const SetupItem& setupItem = kSetupItems[item];
  const SetupPhrase label = setupItem.label;
  if (label == SetupPhrase::kBrightness)
    actions.push(Action::makeSetBrightness(clamp(preferences.brightness + step, kSliderStep, 100)));
  if (label == SetupPhrase::kVolume) actions.push(Action::makeSetVolume(clamp(preferences.volume + step, 0, 100)));
  const Language next = kLanguages[wrap(js::indexOf(kLanguages, language) + direction, kLanguages.length())];
  if (label == SetupPhrase::kLanguage) actions.push(Action::makeSetLanguage(next));
}

inline void Setup::pollMenu(const Keyboard& keyboard, const View& view, List<Action, 5>& actions) {
  item = movedRow(keyboard, item, kSetupItems.length());
  if (keyboard.wentDown(Key::kLeft)) adjust(-1, view, actions);
  if (keyboard.wentDown(Key::kRight)) adjust(1, view, actions);
  if (!keyboard.wentDown(Key::kEnter)) return;
  const SetupItem& setupItem = kSetupItems[item];
  const std::optional<SetupPage> page = setupItem.page;
  if (!page.has_value()) {
    adjust(1, view, actions);
  } else if (page != SetupPage::kUnpair || view.isPaired) {
    show(*page, page == SetupPage::kTarget ? view.wifi.target : "");
  }
  if (page == SetupPage::kNetworks) actions.push(Action::makeScan());
}

// After the networks nearby come "hidden network" and "scan again".
inline void Setup::pollNetworks(const Keyboard& keyboard, const WifiView& wifiView, List<Action, 5>& actions) {
  const bool isScanning = wifiView.isScanning;
  const Span<const NearbyNetwork> nearby = wifiView.nearby;
  row = isScanning ? 0 : movedRow(keyboard, row, nearby.length() + 2);
  if (isScanning || !keyboard.wentDown(Key::kEnter)) return;
  if (row > nearby.length()) {
    actions.push(Action::makeScan());
  } else if (row == nearby.length()) {
    show(SetupPage::kName);
  } else {
    ssid.set(nearby[row].ssid);
    show(SetupPage::kPassword);
    if (!nearby[row].isSecured) submit(actions);
  }
}

inline void Setup::pollTrial(const Keyboard& keyboard, const WifiView& wifiView) {
  const bool isOnTrial = wifiView.isOnTrial;
  const JoinFault trialFault = wifiView.trialFault;
  if (isOnTrial || !keyboard.wentDown(Key::kEnter)) return;
  if (trialFault == JoinFault::kNone) {
    show(SetupPage::kMenu);
  } else {
    show(trialFault == JoinFault::kPassword ? SetupPage::kPassword : SetupPage::kNetworks);
  }
}

inline void Setup::pollSaved(const Keyboard& keyboard, const WifiView& wifiView) {
  const List<std::string_view, kSavedPlaces>& saved = wifiView.saved;
  row = movedRow(keyboard, row, kSavedPlaces);
  ssid.set(saved[row]);
  if (keyboard.wentDown(Key::kEnter) && ssid.length() > 0) show(SetupPage::kForget);
}

inline void Setup::pollWeather(const Keyboard& keyboard, const View& view2, List<Action, 5>& actions) {
  const WeatherView& weather = view2.weather;
  row = movedRow(keyboard, row, weatherItemCount(weather));
  const ForecastPhrase item = kWeatherItems[row];
  const bool isChosen = keyboard.wentDown(Key::kEnter);
  if (item == ForecastPhrase::kCity && isChosen) show(SetupPage::kCity);
  if (item == ForecastPhrase::kTurnOff && isChosen) actions.push(Action::makeForgetCity());
  if (item == ForecastPhrase::kUnit && (isChosen || keyboard.wentDown(Key::kLeft) || keyboard.wentDown(Key::kRight)))
    actions.push(
        Action::makeSetUnit(weather.unit == TemperatureUnit::kC ? TemperatureUnit::kF : TemperatureUnit::kC));
}

inline void Setup::pollMatches(const Keyboard& keyboard, const View& view2, List<Action, 5>& actions) {
  const SearchView& search = view2.search;
  if (search.isRunning) return;
  const int32_t count = search.matches.length();
  const bool isChosen = keyboard.wentDown(Key::kEnter);
  if (count == 0) {
    if (isChosen) show(SetupPage::kCity, search.name);
    return;
  }
  row = movedRow(keyboard, row, count);
  // One match needs no choosing, unless it could not be stored.
  if (isChosen || (count == 1 && !complaint.has_value())) actions.push(Action::makeChooseCity(row));
}

inline void Setup::confirm(List<Action, 5>& actions) const {
  if (page == SetupPage::kForget) actions.push(Action::makeForgetNetwork(ssid, row));
  if (page == SetupPage::kUnpair) actions.push(Action::makeUnpair());
  if (page == SetupPage::kReset) actions.push(Action::makeReset());
}

inline void Setup::pollKeys(
    const Keyboard& keyboard, const View& view, bool isGuarded, int32_t elapsedMs, List<Action, 5>& actions) {
  idleMs_ = keyboard.anyWentDown() ? 0 : idleMs_ + minOf(elapsedMs, kSetupIdleMs);
  if (keyboard.anyWentDown()) complaint = std::nullopt;
  if (idleMs_ >= kSetupIdleMs) {
    show(SetupPage::kClosed);
  } else if (keyboard.wantsBack()) {
    show(kPageBefore[page], page == SetupPage::kMatches ? view.search.name : "");
  } else if (isTyping()) {
    pollEntry(keyboard, actions);
  } else if (page == SetupPage::kMenu) {
    pollMenu(keyboard, view, actions);
  } else if (page == SetupPage::kNetworks) {
    pollNetworks(keyboard, view.wifi, actions);
  } else if (page == SetupPage::kTrial) {
    pollTrial(keyboard, view.wifi);
  } else if (page == SetupPage::kSaved) {
    pollSaved(keyboard, view.wifi);
  } else if (page == SetupPage::kWeather) {
    pollWeather(keyboard, view, actions);
  } else if (page == SetupPage::kMatches) {
    pollMatches(keyboard, view, actions);
  } else if (!isGuarded && keyboard.confirms(Key::kY)) {
    confirm(actions);
  }
}

// A page stays until what it asked for has been stored.
inline void Setup::hearOutcome(const Action& action, Outcome outcome) {
  const ActionKind kind = action.kind;
  if (outcome != Outcome::kDone) {
    complaint = outcome == Outcome::kNewerRecord
        ? std::optional<SetupPhrase>(SetupPhrase::kNewerRecord)
        : std::optional<SetupPhrase>(SetupPhrase::kNotStored);
    return;
  }
  if (kind == ActionKind::kSetTarget || kind == ActionKind::kUnpair) show(SetupPage::kMenu);
  if (kind == ActionKind::kChooseCity || kind == ActionKind::kForgetCity) show(SetupPage::kWeather);
  if (kind != ActionKind::kForgetNetwork) return;
  row = 0;
  show(SetupPage::kSaved);
}

}  // namespace twinpet
