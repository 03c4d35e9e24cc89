import { clamp, wrap } from '../../maths/fixed.ts';
import { Text } from '../../runtime/text.ts';
import { copy } from '../../runtime/value.ts';
import { MAX_TYPED_BYTES } from '../../spec/chat.ts';
import { KEYS } from '../../spec/keyboard.ts';
import { MINUTE_MS } from '../../spec/limits.ts';
import { LANGUAGES } from '../../spec/settings.ts';
import { MAX_CITY_BYTES } from '../../spec/weather-settings.ts';
import { isAddress, MAX_PASSWORD_BYTES, MAX_SSID_BYTES, SAVED_PLACES } from '../../spec/wifi.ts';
import type { SetupPhrase } from '../../ui/phrases/setup-phrases.ts';
import type { Action, Actions, Outcome } from '../actions.ts';
import type { Keyboard } from '../keyboard.ts';
import type { View, WifiView } from '../view.ts';
import { PAGE_BEFORE, SETUP_ITEMS, type SetupPage, WEATHER_ITEMS, weatherItemCount } from './pages.ts';

const SETUP_IDLE_MS = 2 * MINUTE_MS;
const SLIDER_STEP = 10;
const LONGEST_ADDRESS = 15;

/** Round the ends, but only on a fresh press: a held key stops there. */
function movedRow(keyboard: Keyboard, row: number, rows: number): number {
  const next = row + keyboard.stepOf('up', 'down');
  return keyboard.anyWentDown ? wrap(next, rows) : clamp(next, 0, rows - 1);
}

/** How much can be typed on a page. On most, nothing can. */
function roomOn(page: SetupPage): number {
  if (page === 'name') return MAX_SSID_BYTES;
  if (page === 'password') return MAX_PASSWORD_BYTES;
  if (page === 'city') return MAX_CITY_BYTES;
  return page === 'target' ? LONGEST_ADDRESS : 0;
}

/** What the keys do in SETUP. */
export class Setup {
  page: SetupPage = 'closed';
  /** The chosen row of the menu, and of any other list. */
  item = 0;
  row = 0;
  /** The network that is being joined or forgotten. */
  readonly ssid = new Text(MAX_SSID_BYTES);
  /** Why the last key did not do its job. */
  complaint?: SetupPhrase;
  private readonly typed = new Text(MAX_TYPED_BYTES);
  private idleMs = 0;

  get isOpen(): boolean {
    return this.page !== 'closed';
  }

  get isTyping(): boolean {
    return roomOn(this.page) > 0;
  }

  get asks(): boolean {
    return this.page === 'forget' || this.page === 'unpair' || this.page === 'reset';
  }

  /** A password is given out only as a count of dots, so that nothing can draw it. */
  get entry() {
    const isSecret = this.page === 'password';
    return { text: isSecret ? '' : this.typed.toString(), dots: isSecret ? this.typed.length : 0 };
  }

  open(): void {
    this.item = 0;
    this.idleMs = 0;
    this.show('menu');
  }

  pollKeys(keyboard: Keyboard, view: View, isGuarded: boolean, elapsedMs: number, actions: Actions): void {
    this.idleMs = keyboard.anyWentDown ? 0 : this.idleMs + Math.min(elapsedMs, SETUP_IDLE_MS);
    if (keyboard.anyWentDown) this.complaint = undefined;
    if (this.idleMs >= SETUP_IDLE_MS) this.show('closed');
    else if (keyboard.wantsBack) this.show(PAGE_BEFORE[this.page], this.page === 'matches' ? view.search.name : '');
    else if (this.isTyping) this.pollEntry(keyboard, actions);
    else if (this.page === 'menu') this.pollMenu(keyboard, view, actions);
    else if (this.page === 'networks') this.pollNetworks(keyboard, view.wifi, actions);
    else if (this.page === 'trial') this.pollTrial(keyboard, view.wifi);
    else if (this.page === 'saved') this.pollSaved(keyboard, view.wifi);
    else if (this.page === 'weather') this.pollWeather(keyboard, view, actions);
    else if (this.page === 'matches') this.pollMatches(keyboard, view, actions);
    else if (!isGuarded && keyboard.confirms('y')) this.confirm(actions);
  }

  /** A page stays until what it asked for has been stored. */
  hearOutcome({ kind }: Action, outcome: Outcome): void {
    if (outcome !== 'done') {
      this.complaint = outcome === 'newerRecord' ? 'newerRecord' : 'notStored';
      return;
    }
    if (kind === 'setTarget' || kind === 'unpair') this.show('menu');
    if (kind === 'chooseCity' || kind === 'forgetCity') this.show('weather');
    if (kind !== 'forgetNetwork') return;
    this.row = 0;
    this.show('saved');
  }

  private show(page: SetupPage, typed = ''): void {
    this.page = page;
    this.complaint = undefined;
    this.typed.set(typed);
    if (page === 'menu' || page === 'weather' || page === 'matches') this.row = 0;
  }

  private pollMenu(keyboard: Keyboard, view: View, actions: Actions): void {
    this.item = movedRow(keyboard, this.item, SETUP_ITEMS.length);
    if (keyboard.wentDown('left')) this.adjust(-1, view, actions);
    if (keyboard.wentDown('right')) this.adjust(1, view, actions);
    if (!keyboard.wentDown('enter')) return;
    const { page } = SETUP_ITEMS[this.item];
    if (page === undefined) this.adjust(1, view, actions);
    else if (page !== 'unpair' || view.isPaired) this.show(page, page === 'target' ? view.wifi.target : '');
    if (page === 'networks') actions.push({ kind: 'scan' });
  }

  private adjust(direction: number, { preferences, language }: View, actions: Actions): void {
    const step = direction * SLIDER_STEP;
    const { label } = SETUP_ITEMS[this.item];
    if (label === 'brightness')
      actions.push({ kind: 'setBrightness', percent: clamp(preferences.brightness + step, SLIDER_STEP, 100) });
    if (label === 'volume') actions.push({ kind: 'setVolume', percent: clamp(preferences.volume + step, 0, 100) });
    const next = LANGUAGES[wrap(LANGUAGES.indexOf(language) + direction, LANGUAGES.length)];
    if (label === 'language') actions.push({ kind: 'setLanguage', language: next });
  }

  /** After the networks nearby come "hidden network" and "scan again". */
  private pollNetworks(keyboard: Keyboard, { isScanning, nearby }: WifiView, actions: Actions): void {
    this.row = isScanning ? 0 : movedRow(keyboard, this.row, nearby.length + 2);
    if (isScanning || !keyboard.wentDown('enter')) return;
    if (this.row > nearby.length) {
      actions.push({ kind: 'scan' });
    } else if (this.row === nearby.length) {
      this.show('name');
    } else {
      this.ssid.set(nearby[this.row].ssid);
      this.show('password');
      if (!nearby[this.row].isSecured) this.submit(actions);
    }
  }

  private pollEntry(keyboard: Keyboard, actions: Actions): void {
    if (keyboard.repeats('backspace')) this.typed.set(this.typed.slice(0, -1));
    for (const key of KEYS) if (this.typed.length < roomOn(this.page)) this.typed.append(keyboard.typedBy(key));
    if (keyboard.wentDown('enter')) this.submit(actions);
  }

  private submit(actions: Actions): void {
    const { page, typed } = this;
    if (page === 'password') {
      actions.push({ kind: 'join', ssid: copy(this.ssid), text: copy(typed) });
      this.show('trial');
    } else if (page === 'name' && typed.length > 0) {
      this.ssid.set(typed);
      this.show('password');
    } else if (page === 'city' && typed.trim() !== '') {
      actions.push({ kind: 'searchCity', text: new Text(MAX_TYPED_BYTES, typed.trim()) });
      this.show('matches');
    } else if (page === 'target') {
      if (typed.length === 0 || isAddress(typed)) actions.push({ kind: 'setTarget', text: copy(typed) });
      else this.complaint = 'badTarget';
    }
  }

  private pollTrial(keyboard: Keyboard, { isOnTrial, trialFault }: WifiView): void {
    if (isOnTrial || !keyboard.wentDown('enter')) return;
    if (trialFault === 'none') this.show('menu');
    else this.show(trialFault === 'password' ? 'password' : 'networks');
  }

  private pollSaved(keyboard: Keyboard, { saved }: WifiView): void {
    this.row = movedRow(keyboard, this.row, SAVED_PLACES);
    this.ssid.set(saved.at(this.row));
    if (keyboard.wentDown('enter') && this.ssid.length > 0) this.show('forget');
  }

  private pollWeather(keyboard: Keyboard, { weather }: View, actions: Actions): void {
    this.row = movedRow(keyboard, this.row, weatherItemCount(weather));
    const item = WEATHER_ITEMS[this.row];
    const isChosen = keyboard.wentDown('enter');
    if (item === 'city' && isChosen) this.show('city');
    if (item === 'turnOff' && isChosen) actions.push({ kind: 'forgetCity' });
    if (item === 'unit' && (isChosen || keyboard.wentDown('left') || keyboard.wentDown('right')))
      actions.push({ kind: 'setUnit', unit: weather.unit === 'C' ? 'F' : 'C' });
  }

  private pollMatches(keyboard: Keyboard, { search }: View, actions: Actions): void {
    if (search.isRunning) return;
    const count = search.matches.length;
    const isChosen = keyboard.wentDown('enter');
    if (count === 0) {
      if (isChosen) this.show('city', search.name);
      return;
    }
    this.row = movedRow(keyboard, this.row, count);
    // One match needs no choosing, unless it could not be stored.
    if (isChosen || (count === 1 && this.complaint === undefined))
      actions.push({ kind: 'chooseCity', index: this.row });
  }

  private confirm(actions: Actions): void {
    if (this.page === 'forget') actions.push({ kind: 'forgetNetwork', ssid: copy(this.ssid), index: this.row });
    if (this.page === 'unpair') actions.push({ kind: 'unpair' });
    if (this.page === 'reset') actions.push({ kind: 'reset' });
  }
}
