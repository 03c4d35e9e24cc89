#include "app/setup/draw_weather.h"

#include "app/setup/widgets.h"
#include "generated/ui/phrases/forecast_phrases.h"
#include "generated/ui/phrases/phrases.h"

namespace twinpet::app {
namespace {

constexpr int32_t kOutlookTop = 73;
constexpr int32_t kOutlookFaultTop = 87;
constexpr int32_t kWeatherCreditTop = 102;

void drawOutlook(Canvas& canvas, const Device& device) {
  const Language language = device.config.settings.language;
  const Outlook& outlook = device.forecaster.outlook();
  const FetchFault fault = device.forecaster.fault(device);
  if (device.config.weather.city.length() == 0) {
    drawSetupMessage(canvas, kForecastPhrases[ForecastPhrase::kNoCity][language], kOutlookTop, Tint::kPlain);
    return;
  }
  if (outlook.weather != Weather::kUnknown) {
    Array<char, 32> buffer{};
    Writer line(buffer);
    putDegrees(line.put(kWeatherPhrases[outlook.weather][language]).put("  "), device.config.weather.unit,
               outlook.temperature);
    drawSetupMessage(canvas, line.text(), kOutlookTop, Tint::kGood);
  } else if (fault == FetchFault::kNone) {
    drawSetupMessage(canvas, kForecastPhrases[ForecastPhrase::kFetching][language], kOutlookTop, Tint::kPlain);
  }
  drawSetupMessage(canvas, kFaultPhrases[fault][language], kOutlookFaultTop, Tint::kBad);
}

}  // namespace

SetupPhrase drawWeatherPage(Canvas& canvas, const Device& device) {
  const WeatherSettings& settings = device.config.weather;
  const Language language = device.config.settings.language;
  constexpr Array<ForecastPhrase, 3> kLabels = {
      {ForecastPhrase::kCity, ForecastPhrase::kUnit, ForecastPhrase::kTurnOff}};
  drawSetupSheet(canvas, kSetupPhrases[SetupPhrase::kWeather][language]);
  for (int32_t index = 0; index < weatherItems(settings); ++index) {
    const auto item = static_cast<WeatherItem>(index);
    SetupRow row{};
    row.label = kForecastPhrases[kLabels[index]][language];
    row.leadsOn = item == WeatherItem::kCity;
    if (item == WeatherItem::kUnit) row.value = settings.unit == TemperatureUnit::kC ? "°C" : "°F";
    if (item == WeatherItem::kCity) {
      row.value = settings.city.length() > 0 ? shortNameOf(settings.city) : kSetupPhrases[SetupPhrase::kNone][language];
    }
    drawSetupRow(canvas, row, index, device.setup.row(), weatherItems(settings));
  }
  drawOutlook(canvas, device);
  drawSetupMessage(canvas, kForecastPhrases[ForecastPhrase::kCredit][language], kWeatherCreditTop, Tint::kQuiet);
  return SetupPhrase::kListKeys;
}

SetupPhrase drawMatchesPage(Canvas& canvas, const Device& device, int32_t beat) {
  const CitySearch& search = device.citySearch;
  const Language language = device.config.settings.language;
  const int32_t count = search.matches().length();
  drawSetupSheet(canvas, search.name());
  if (search.isRunning()) {
    drawSetupSpinner(canvas, beat, kForecastPhrases[ForecastPhrase::kSearching][language]);
    return SetupPhrase::kBackKeys;
  }
  if (count == 0) {
    const bool hasFailed = search.fault() != FetchFault::kNone;
    const auto& cause = hasFailed ? kFaultPhrases[search.fault()] : kForecastPhrases[ForecastPhrase::kNoMatch];
    drawSetupBadge(canvas, Tint::kBad, cause[language]);
    return SetupPhrase::kRetryKeys;
  }
  for (int32_t index = 0; index < count; ++index) {
    SetupRow row{};
    row.label = search.matches()[index].name;
    drawSetupRow(canvas, row, index, device.setup.row(), count);
  }
  drawSetupScrollBar(canvas, device.setup.row(), count);
  return SetupPhrase::kListKeys;
}

}  // namespace twinpet::app
