import type { JSX } from 'preact';
import { FAULT_PHRASES, FORECAST_PHRASES } from '../../../../../shared/ui/phrases/forecast-phrases.ts';
import { WEATHER_PHRASES } from '../../../../../shared/ui/phrases/phrases.ts';
import { SETUP_PHRASES } from '../../../../../shared/ui/phrases/setup-phrases.ts';
import { degreesText } from '../../../../../shared/weather/degrees.ts';
import type { ForecastStatus } from '../../../../base/running-pet/status.ts';
import { FORECAST, RETRY_FORECAST } from '../../../protocol/weather.ts';
import { send } from '../../client/calls.ts';
import { useTopic } from '../../client/feed.ts';
import { say } from '../../core/words.ts';
import { changeSetting } from '../../state/settings.ts';
import { Button, Card, Field } from '../../widgets/controls.tsx';
import { CityFinder } from './city-finder.tsx';
import { ChoiceRow, TextRow } from './rows.tsx';
import { WORDS } from './weather-words.ts';
import './weather.css';

function outlookText({ weather, temperature, unit, fault }: ForecastStatus): string | undefined {
  if (weather === null || temperature === null) return fault ? undefined : say(FORECAST_PHRASES.fetching);
  return `${say(WEATHER_PHRASES[weather])} ${degreesText(unit, Math.round(temperature * 10))}`;
}

function ChosenCity(): JSX.Element | null {
  const forecast = useTopic(FORECAST);
  if (!forecast) return null;
  if (forecast.city === null) return <p>{say(FORECAST_PHRASES.noCity)}</p>;
  return (
    <>
      <Field label={forecast.city} hint={outlookText(forecast)}>
        <Button look="quiet" onClick={() => changeSetting('weather.city', '')}>
          {say(FORECAST_PHRASES.turnOff)}
        </Button>
      </Field>
      {forecast.fault && (
        <div class="cluster">
          <p class="weather-fault">{say(FAULT_PHRASES[forecast.fault])}</p>
          <Button onClick={() => send(RETRY_FORECAST, {})}>{say(WORDS.retry)}</Button>
        </div>
      )}
    </>
  );
}

export function WeatherSection(): JSX.Element {
  return (
    <Card title={say(SETUP_PHRASES.weather)}>
      <ChosenCity />
      <CityFinder />
      <ChoiceRow name="weather.unit" label={FORECAST_PHRASES.unit} options={{ C: '°C', F: '°F' }} />
      <details class="weather-server">
        <summary>{say(WORDS.ownServer)}</summary>
        <TextRow name="weather.forecastUrl" label={WORDS.forecastUrl} />
        <TextRow name="weather.geocodingUrl" label={WORDS.geocodingUrl} />
      </details>
      <small>
        <a class="weather-credit" href="https://open-meteo.com/" target="_blank" rel="noreferrer">
          {say(FORECAST_PHRASES.credit)}
        </a>
      </small>
    </Card>
  );
}
