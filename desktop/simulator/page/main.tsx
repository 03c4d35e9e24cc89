import { type JSX, render } from 'preact';
import type { PageNews } from '../messages.ts';
import { SerialConsole } from './console.tsx';
import { Keyboard } from './keyboard.tsx';
import { Pixels } from './pixels.tsx';
import { post, useNews } from './server.ts';
import './page.css';

function Cardputer({ power = false, screen, backlight = 100 }: Partial<PageNews>): JSX.Element {
  return (
    <section class="cardputer" aria-label="Virtual Cardputer">
      <div class="glass" style={{ '--backlight': backlight / 100 }}>
        {power && screen && <Pixels source={screen} label="The Cardputer's screen" />}
      </div>
      <button
        type="button"
        class="power"
        role="switch"
        aria-checked={power}
        // Keeps the focus off it, so that Space still goes to the pet.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => post('power', { on: !power })}
      >
        Power
      </button>
      <Keyboard />
    </section>
  );
}

function DesktopPanel({ status, picture }: PageNews['desktop']): JSX.Element {
  return (
    <section class="panel desktop">
      <h2>On the desktop</h2>
      <Pixels source={picture} label="The desktop pet" />
      <p>
        <b>{status.state}</b> · {status.leader === 'device' ? 'the Cardputer leads' : 'the desktop leads'}
      </p>
    </section>
  );
}

function Page(): JSX.Element {
  const { power, screen, backlight, serial = '', desktop, isLost } = useNews();
  return (
    <main>
      <header>
        <h1>Twinpet</h1>
        {isLost ? (
          <p role="alert">Twinpet has stopped. Start it again, and open the new address that it prints.</p>
        ) : (
          <p>
            <kbd>Space</kbd> pets it and the arrow keys move it. <kbd>S</kbd> opens its setup. Left alone, it falls
            asleep.
          </p>
        )}
      </header>
      <Cardputer power={power} screen={screen} backlight={backlight} />
      {desktop && <DesktopPanel {...desktop} />}
      <SerialConsole output={serial} />
    </main>
  );
}

render(<Page />, document.body);
