// SETUP's pages about the weather. Each returns the phrase for its footer.
import { Text } from '../../runtime/text.ts';
import { MAX_CITY_BYTES } from '../../spec/weather-settings.ts';
import { ACCENT_COLOUR, INK_COLOUR, QUIET_COLOUR } from '../../ui/panel.ts';
import { FAULT_PHRASES, FORECAST_PHRASES } from '../../ui/phrases/forecast-phrases.ts';
import { WEATHER_PHRASES } from '../../ui/phrases/phrases.ts';
import { SETUP_PHRASES, type SetupPhrase } from '../../ui/phrases/setup-phrases.ts';
import { degreesText } from '../../weather/degrees.ts';
import type { Painter } from '../painter.ts';
import type { SearchView, WeatherView } from '../view.ts';
import { weatherItemCount } from './pages.ts';
import { SetupList } from './rows.ts';
import { drawBadge, drawCentred, drawSheet, drawSpinner, SETUP_GREEN } from './sheet.ts';

const OUTLOOK_TOP = 73;

/** Without its region and country. */
export function shortCityName(painter: Painter, { city }: WeatherView): string {
  const name = new Text(MAX_CITY_BYTES, city);
  if (city === '') return painter.say(SETUP_PHRASES.none);
  return name.includes(',') ? name.slice(0, name.indexOf(',')) : name.toString();
}

function drawOutlook(painter: Painter, { city, outside, temperature, unit, fault }: WeatherView): void {
  if (city === '') {
    drawCentred(painter, painter.say(FORECAST_PHRASES.noCity), OUTLOOK_TOP, INK_COLOUR);
    return;
  }
  const outlook = `${painter.say(WEATHER_PHRASES[outside])}  ${degreesText(unit, temperature)}`;
  if (outside !== 'unknown') drawCentred(painter, outlook, OUTLOOK_TOP, SETUP_GREEN);
  else if (fault === 'none') drawCentred(painter, painter.say(FORECAST_PHRASES.fetching), OUTLOOK_TOP, INK_COLOUR);
  drawCentred(painter, painter.say(FAULT_PHRASES[fault]), OUTLOOK_TOP + 14, ACCENT_COLOUR);
}

export function drawWeatherPage(painter: Painter, weather: WeatherView, row: number): SetupPhrase {
  drawSheet(painter, painter.say(SETUP_PHRASES.weather));
  const list = new SetupList(row, weatherItemCount(weather));
  list.draw(painter, {
    label: painter.say(FORECAST_PHRASES.city),
    value: shortCityName(painter, weather),
    sign: 'arrow',
  });
  list.draw(painter, { label: painter.say(FORECAST_PHRASES.unit), value: `°${weather.unit}` });
  if (weather.city !== '') list.draw(painter, { label: painter.say(FORECAST_PHRASES.turnOff) });
  drawOutlook(painter, weather);
  drawCentred(painter, painter.say(FORECAST_PHRASES.credit), OUTLOOK_TOP + 29, QUIET_COLOUR);
  return 'listKeys';
}

export function drawMatchesPage(painter: Painter, search: SearchView, row: number, beat: number): SetupPhrase {
  drawSheet(painter, search.name);
  if (search.isRunning) {
    drawSpinner(painter, beat, painter.say(FORECAST_PHRASES.searching));
    return 'backKeys';
  }
  if (search.matches.length === 0) {
    drawBadge(
      painter,
      false,
      painter.say(search.fault === 'none' ? FORECAST_PHRASES.noMatch : FAULT_PHRASES[search.fault]),
    );
    return 'retryKeys';
  }
  const list = new SetupList(row, search.matches.length);
  for (const { name } of search.matches) list.draw(painter, { label: name.toString() });
  return 'listKeys';
}
