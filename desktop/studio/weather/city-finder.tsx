import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FAULT_PHRASES, FORECAST_PHRASES } from '../../../shared/spec/forecast-phrases.ts';
import { ask, send } from '../shell/calls.ts';
import { Button } from '../shell/controls.tsx';
import { complain } from '../shell/toasts.tsx';
import { say } from '../shell/words.ts';
import { CHOOSE_CITY, FIND_CITY, type Matches, type ShownCity } from './protocol.ts';
import { WORDS } from './words.ts';

function Choice({ cities, fault, onChoose }: Matches & { onChoose(city: ShownCity): void }): JSX.Element {
  if (cities.length === 0) {
    return (
      <p class="weather-fault" role="alert">
        {say(fault === 'none' ? FORECAST_PHRASES.noMatch : FAULT_PHRASES[fault])}
      </p>
    );
  }
  return (
    <fieldset class="cities">
      <legend>{say(WORDS.which)}</legend>
      {cities.map((city, index) => (
        <Button key={index} onClick={() => onChoose(city)}>
          {city.name}
        </Button>
      ))}
    </fieldset>
  );
}

/** Takes a single match at once, and offers a choice of several. */
export function CityFinder(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [found, setFound] = useState<Matches | 'searching'>();

  function choose(city: ShownCity): void {
    setTyped('');
    setFound(undefined);
    void send(CHOOSE_CITY, city);
  }

  async function find(event: Event): Promise<void> {
    event.preventDefault();
    setFound('searching');
    // Not in turn with the other settings, which a slow service would hold up.
    const matches = await ask(FIND_CITY, { name: typed }).catch(({ message }: Error) => void complain(message));
    if (matches?.cities.length === 1) choose(matches.cities[0]);
    else setFound(matches);
  }

  return (
    <>
      <form class="city-finder" onSubmit={find}>
        <input
          type="text"
          aria-label={say(WORDS.findLabel)}
          placeholder={say(WORDS.findExample)}
          autocomplete="off"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button type="submit" disabled={typed.trim() === '' || found === 'searching'}>
          {say(WORDS.find)}
        </Button>
      </form>
      {found === 'searching' ? (
        <small>{say(FORECAST_PHRASES.searching)}</small>
      ) : (
        found && <Choice {...found} onChoose={choose} />
      )}
    </>
  );
}
