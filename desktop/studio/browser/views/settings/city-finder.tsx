import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { FAULT_PHRASES, FORECAST_PHRASES } from '../../../../../shared/ui/phrases/forecast-phrases.ts';
import { CHOOSE_CITY, FIND_CITY, type Matches, type ShownCity } from '../../../protocol/weather.ts';
import { ask, send } from '../../client/calls.ts';
import { say } from '../../core/words.ts';
import { labelled } from '../../state/settings.ts';
import { Button } from '../../widgets/controls.tsx';
import { TextBox } from '../../widgets/text-box.tsx';
import { WORDS } from './weather-words.ts';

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
  const [found, setFound] = useState<Matches | 'searching'>();
  /** Each choice from the list gets an empty box. */
  const [choices, setChoices] = useState(0);
  const searches = useRef(0);

  function choose(city: ShownCity): void {
    setFound(undefined);
    void send(CHOOSE_CITY, city);
  }

  /** Answers whether the name is done with. */
  async function find(name: string): Promise<boolean> {
    const search = ++searches.current;
    setFound('searching');
    // Not in turn with the other settings, which a slow service would hold up.
    const matches = await ask(FIND_CITY, { name }).catch((error: Error) => {
      setFound(undefined);
      throw labelled(error, 'weather.city', WORDS.findLabel);
    });
    if (search !== searches.current) return false;
    if (matches.cities.length === 1) choose(matches.cities[0]);
    else setFound(matches);
    return matches.cities.length === 1;
  }

  function pick(city: ShownCity): void {
    choose(city);
    setChoices(choices + 1);
  }

  return (
    <>
      <TextBox
        key={choices}
        label={say(WORDS.findLabel)}
        placeholder={say(WORDS.findExample)}
        action={say(WORDS.find)}
        onSubmit={find}
      />
      {found === 'searching' ? (
        <small>{say(FORECAST_PHRASES.searching)}</small>
      ) : (
        found && <Choice {...found} onChoose={pick} />
      )}
    </>
  );
}
