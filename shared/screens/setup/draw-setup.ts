import { Text } from '../../runtime/text.ts';
import { MAX_CITY_BYTES } from '../../spec/weather-settings.ts';
import { ACCENT_COLOUR, INK_COLOUR, QUIET_COLOUR } from '../../ui/panel.ts';
import { SETUP_PHRASES, type SetupPhrase } from '../../ui/phrases/setup-phrases.ts';
import type { Painter } from '../painter.ts';
import type { View } from '../view.ts';
import { drawMatchesPage, drawWeatherPage, shortCityName } from './draw-weather-pages.ts';
import { drawNetworksPage, drawSavedPage, drawTrialPage } from './draw-wifi-pages.ts';
import { SETUP_ITEMS } from './pages.ts';
import { SetupList, type SetupRow } from './rows.ts';
import type { Setup } from './setup.ts';
import { drawBadge, drawField, drawSheet, drawSheetFooter, drawSheetText } from './sheet.ts';

/** What a row of the menu says at its right. */
function valueOfItem(painter: Painter, label: SetupPhrase, view: View): Text<typeof MAX_CITY_BYTES> {
  const { status, ssid, saved, target } = view.wifi;
  const savedCount = (saved.at(0) === '' ? 0 : 1) + (saved.at(1) === '' ? 0 : 1);
  const none = painter.say(SETUP_PHRASES.none);
  const value = new Text(MAX_CITY_BYTES);
  if (label === 'wifi')
    value.append(status === 'online' ? ssid : painter.say(SETUP_PHRASES[status === 'joining' ? 'joining' : 'offline']));
  if (label === 'saved') value.append(savedCount === 0 ? none : `${savedCount}`);
  if (label === 'target') value.append(target === '' ? none : target);
  if (label === 'volume' && (view.preferences.mute || !view.hasSound)) value.append(painter.say(SETUP_PHRASES.muted));
  if (label === 'language') value.append(painter.say(SETUP_PHRASES.languageName));
  if (label === 'weather') value.append(shortCityName(painter, view.weather));
  if (label === 'unpair') value.append(painter.say(view.isPaired ? SETUP_PHRASES.paired : SETUP_PHRASES.notPaired));
  return value;
}

function drawMenuPage(painter: Painter, view: View, item: number): SetupPhrase {
  drawSheet(painter, painter.say(SETUP_PHRASES.setup));
  const list = new SetupList(item, SETUP_ITEMS.length);
  for (const { label, page } of SETUP_ITEMS) {
    const value = valueOfItem(painter, label, view);
    const row: SetupRow = { label: painter.say(SETUP_PHRASES[label]), value: value.toString() };
    if (label === 'brightness') row.percent = view.preferences.brightness;
    if (label === 'volume') row.percent = view.preferences.volume;
    if (page !== undefined && (page !== 'unpair' || view.isPaired)) row.sign = 'arrow';
    list.draw(painter, row);
  }
  return SETUP_ITEMS[item].page === undefined ? 'sliderKeys' : 'menuKeys';
}

function drawEntryPage(
  painter: Painter,
  { entry }: Setup,
  title: string,
  prompt: SetupPhrase,
  hint: SetupPhrase,
): SetupPhrase {
  drawSheet(painter, title);
  drawSheetText(painter, painter.say(SETUP_PHRASES[prompt]), 27, INK_COLOUR);
  drawField(painter, entry.text, entry.dots, 45);
  drawSheetText(painter, painter.say(SETUP_PHRASES[hint]), 77, QUIET_COLOUR);
  return 'entryKeys';
}

function drawQuestionPage(painter: Painter, title: string, question: SetupPhrase): SetupPhrase {
  drawSheet(painter, title);
  drawBadge(painter, false, painter.say(SETUP_PHRASES[question]));
  return 'confirmKeys';
}

/** Returns the phrase for its footer. */
function drawSetupPage(painter: Painter, setup: Setup, view: View, beat: number): SetupPhrase {
  const ssid = setup.ssid.toString();
  switch (setup.page) {
    case 'networks':
      return drawNetworksPage(painter, view.wifi, setup.row, beat);
    case 'name':
      return drawEntryPage(painter, setup, painter.say(SETUP_PHRASES.hidden), 'askName', 'backtickHint');
    case 'password':
      return drawEntryPage(painter, setup, ssid, 'askPassword', 'backtickHint');
    case 'trial':
      return drawTrialPage(painter, view.wifi, ssid, beat);
    case 'saved':
      return drawSavedPage(painter, view.wifi, setup.row);
    case 'forget':
      return drawQuestionPage(painter, ssid, 'confirmForget');
    case 'target':
      return drawEntryPage(painter, setup, painter.say(SETUP_PHRASES.target), 'askTarget', 'targetHint');
    case 'weather':
      return drawWeatherPage(painter, view.weather, setup.row);
    case 'city':
      return drawEntryPage(painter, setup, painter.say(SETUP_PHRASES.weather), 'askCity', 'cityHint');
    case 'matches':
      return drawMatchesPage(painter, view.search, setup.row, beat);
    case 'unpair':
      return drawQuestionPage(painter, painter.say(SETUP_PHRASES.unpair), 'confirmUnpair');
    case 'reset':
      return drawQuestionPage(painter, painter.say(SETUP_PHRASES.reset), 'confirmReset');
    default:
      return drawMenuPage(painter, view, setup.item);
  }
}

/** The open page, over the whole screen. `beat` counts up, and moves what shows a wait. */
export function drawSetup(painter: Painter, setup: Setup, view: View, beat: number): void {
  const keys = drawSetupPage(painter, setup, view, beat);
  const colour = setup.complaint === undefined ? QUIET_COLOUR : ACCENT_COLOUR;
  drawSheetFooter(painter, painter.say(SETUP_PHRASES[setup.complaint ?? keys]), colour);
}
