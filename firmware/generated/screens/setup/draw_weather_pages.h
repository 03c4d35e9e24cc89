// Generated from shared/screens/setup/draw-weather-pages.ts by `npm run gen`. Do not edit.
// SETUP's pages about the weather. Each returns the phrase for its footer.
#pragma once

#include "generated/screens/painter.h"
#include "generated/screens/setup/pages.h"
#include "generated/screens/setup/rows.h"
#include "generated/screens/setup/sheet.h"
#include "generated/screens/view.h"
#include "generated/spec/weather_settings.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/forecast_phrases.h"
#include "generated/ui/phrases/phrases.h"
#include "generated/ui/phrases/setup_phrases.h"
#include "generated/weather/degrees.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kOutlookTop = 73;

// Without its region and country.
inline Text<64> shortCityName(const Painter& painter, const WeatherView& weatherView) {
  const std::string_view city = weatherView.city;
  const Text<kMaxCityBytes> name = {city};
  if (city == "") return {painter.say(kSetupPhrases[SetupPhrase::kNone])};
  return {js::contains(name, ",") ? js::slice(name, 0, js::offsetOf(name, ",")) : name.view()};
}

inline void drawOutlook(Painter& painter, const WeatherView& weatherView) {
  const std::string_view city = weatherView.city;
  const Weather outside = weatherView.outside;
  const int32_t temperature = weatherView.temperature;
  const TemperatureUnit unit = weatherView.unit;
  const FetchFault fault = weatherView.fault;
  if (city == "") {
    drawCentred(painter, painter.say(kForecastPhrases[ForecastPhrase::kNoCity]), kOutlookTop, kInkColour);
    return;
  }
  const Text<29> outlook = textOf<29>(painter.say(kWeatherPhrases[outside]), "  ", degreesText(unit, temperature));
  if (outside != Weather::kUnknown) {
    drawCentred(painter, outlook, kOutlookTop, kSetupGreen);
  } else if (fault == FetchFault::kNone) {
    drawCentred(painter, painter.say(kForecastPhrases[ForecastPhrase::kFetching]), kOutlookTop, kInkColour);
  }
  drawCentred(painter, painter.say(kFaultPhrases[fault]), kOutlookTop + 14, kAccentColour);
}

inline SetupPhrase drawWeatherPage(Painter& painter, const WeatherView& weather, int32_t row) {
  drawSheet(painter, painter.say(kSetupPhrases[SetupPhrase::kWeather]));
  SetupList list{row, weatherItemCount(weather)};
  list.draw(
      painter,
      SetupRow{
          /*label=*/painter.say(kForecastPhrases[ForecastPhrase::kCity]),
          /*value=*/shortCityName(painter, weather),
          /*percent=*/std::nullopt,
          /*signalDbm=*/std::nullopt,
          /*sign=*/RowSign::kArrow
      });
  list.draw(
      painter,
      SetupRow{
          /*label=*/painter.say(kForecastPhrases[ForecastPhrase::kUnit]),
          /*value=*/textOf<3>("°", nameOf(weather.unit)),
          /*percent=*/std::nullopt,
          /*signalDbm=*/std::nullopt,
          /*sign=*/std::nullopt
      });
  if (weather.city != "")
    list.draw(
        painter,
        SetupRow{
            /*label=*/painter.say(kForecastPhrases[ForecastPhrase::kTurnOff]),
            /*value=*/std::nullopt,
            /*percent=*/std::nullopt,
            /*signalDbm=*/std::nullopt,
            /*sign=*/std::nullopt
        });
  drawOutlook(painter, weather);
  drawCentred(painter, painter.say(kForecastPhrases[ForecastPhrase::kCredit]), kOutlookTop + 29, kQuietColour);
  return SetupPhrase::kListKeys;
}

inline SetupPhrase drawMatchesPage(Painter& painter, const SearchView& search, int32_t row, int32_t beat) {
  drawSheet(painter, search.name);
  if (search.isRunning) {
    drawSpinner(painter, beat, painter.say(kForecastPhrases[ForecastPhrase::kSearching]));
    return SetupPhrase::kBackKeys;
  }
  if (search.matches.length() == 0) {
    drawBadge(
        painter,
        false,
        painter.say(
            search.fault == FetchFault::kNone
                ? kForecastPhrases[ForecastPhrase::kNoMatch]
                : kFaultPhrases[search.fault]));
    return SetupPhrase::kRetryKeys;
  }
  SetupList list{row, search.matches.length()};
  for (const City& city : search.matches) {
    const Text<64>& name = city.name;
    list.draw(
        painter,
        SetupRow{
            /*label=*/name,
            /*value=*/std::nullopt,
            /*percent=*/std::nullopt,
            /*signalDbm=*/std::nullopt,
            /*sign=*/std::nullopt
        });
  }
  return SetupPhrase::kListKeys;
}

}  // namespace twinpet
