// Generated from shared/screens/setup/pages.ts by `npm run gen`. Do not edit.
// The pages of SETUP, and the ways between them.
#pragma once

#include "generated/screens/view.h"
#include "generated/ui/phrases/forecast_phrases.h"
#include "generated/ui/phrases/setup_phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

enum class SetupPage : uint8_t {
    kClosed, kMenu, kNetworks, kName, kPassword, kTrial, kSaved, kForget, kTarget, kWeather, kCity, kMatches, kUnpair,
    kReset
};

template <>
struct Words<SetupPage> {
  static constexpr std::string_view kNames[] = {
      "closed", "menu", "networks", "name", "password", "trial", "saved", "forget", "target", "weather", "city",
      "matches", "unpair", "reset"
  };
};

inline constexpr auto kSetupPages = everyWord<SetupPage>();

// Where Esc leads.
inline constexpr EnumMap<SetupPage, SetupPage> kPageBefore = {{
    /*closed=*/SetupPage::kClosed,
    /*menu=*/SetupPage::kClosed,
    /*networks=*/SetupPage::kMenu,
    /*name=*/SetupPage::kNetworks,
    /*password=*/SetupPage::kNetworks,
    /*trial=*/SetupPage::kMenu,
    /*saved=*/SetupPage::kMenu,
    /*forget=*/SetupPage::kSaved,
    /*target=*/SetupPage::kMenu,
    /*weather=*/SetupPage::kMenu,
    /*city=*/SetupPage::kWeather,
    /*matches=*/SetupPage::kCity,
    /*unpair=*/SetupPage::kMenu,
    /*reset=*/SetupPage::kMenu
}};

// A row of the menu. One that leads to no page is changed where it stands.
struct SetupItem {
  SetupPhrase label;
  std::optional<SetupPage> page;
};

inline constexpr Array<SetupItem, 9> kSetupItems = {{
    {SetupPhrase::kWifi, SetupPage::kNetworks},
    {SetupPhrase::kSaved, SetupPage::kSaved},
    {SetupPhrase::kTarget, SetupPage::kTarget},
    {SetupPhrase::kBrightness, std::nullopt},
    {SetupPhrase::kVolume, std::nullopt},
    {SetupPhrase::kLanguage, std::nullopt},
    {SetupPhrase::kWeather, SetupPage::kWeather},
    {SetupPhrase::kUnpair, SetupPage::kUnpair},
    {SetupPhrase::kReset, SetupPage::kReset}
}};

inline constexpr Array<ForecastPhrase, 3> kWeatherItems = {{
    ForecastPhrase::kCity,
    ForecastPhrase::kUnit,
    ForecastPhrase::kTurnOff
}};

// The last is there only while a city is set.
inline int32_t weatherItemCount(const WeatherView& weatherView) {
  const std::string_view city = weatherView.city;
  return kWeatherItems.length() - (city == "" ? 1 : 0);
}

}  // namespace twinpet
