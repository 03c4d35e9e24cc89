// SETUP's pages about Wi-Fi. Each returns the phrase for its footer.
import { addressText, type JoinFault, SAVED_PLACES } from '../../spec/wifi.ts';
import { ACCENT_COLOUR, QUIET_COLOUR } from '../../ui/panel.ts';
import { JOIN_FAULT_PHRASES, SETUP_PHRASES, type SetupPhrase } from '../../ui/phrases/setup-phrases.ts';
import type { Painter } from '../painter.ts';
import type { WifiView } from '../view.ts';
import { SetupList } from './rows.ts';
import { drawBadge, drawCentred, drawSheet, drawSpinner, SETUP_MESSAGE_TOP } from './sheet.ts';

function useOfNetwork(painter: Painter, wifi: WifiView, ssid: string): string {
  return wifi.status === 'online' && wifi.ssid === ssid ? painter.say(SETUP_PHRASES.inUse) : '';
}

function causeOfJoinFault(painter: Painter, fault: JoinFault): string {
  return painter.say(SETUP_PHRASES[JOIN_FAULT_PHRASES[fault]]);
}

export function drawNetworksPage(painter: Painter, wifi: WifiView, row: number, beat: number): SetupPhrase {
  drawSheet(painter, painter.say(SETUP_PHRASES.wifi));
  if (wifi.isScanning) {
    drawSpinner(painter, beat, painter.say(SETUP_PHRASES.scanning));
    return 'backKeys';
  }
  const list = new SetupList(row, wifi.nearby.length + 2);
  for (const { ssid, signalDbm, isSecured, isUnsupported } of wifi.nearby) {
    const label = ssid.toString();
    const value = isUnsupported ? painter.say(SETUP_PHRASES.unsupported) : useOfNetwork(painter, wifi, label);
    list.draw(painter, { label, value, signalDbm, sign: isSecured ? 'lock' : undefined });
  }
  list.draw(painter, { label: painter.say(SETUP_PHRASES.hidden), sign: 'arrow' });
  list.draw(painter, { label: painter.say(SETUP_PHRASES.scanAgain) });
  return 'listKeys';
}

export function drawTrialPage(painter: Painter, wifi: WifiView, ssid: string, beat: number): SetupPhrase {
  drawSheet(painter, ssid);
  if (wifi.isOnTrial) {
    drawSpinner(painter, beat, painter.say(SETUP_PHRASES.joining));
    return 'backKeys';
  }
  if (wifi.trialFault !== 'none') {
    drawBadge(painter, false, causeOfJoinFault(painter, wifi.trialFault));
    return 'retryKeys';
  }
  drawBadge(painter, true, painter.say(SETUP_PHRASES.joined));
  if (wifi.status === 'online')
    drawCentred(painter, `${addressText(wifi.address)}`, SETUP_MESSAGE_TOP + 16, QUIET_COLOUR);
  return 'doneKeys';
}

export function drawSavedPage(painter: Painter, wifi: WifiView, row: number): SetupPhrase {
  drawSheet(painter, painter.say(SETUP_PHRASES.saved));
  const list = new SetupList(row, SAVED_PLACES);
  for (const ssid of wifi.saved) {
    if (ssid === '') list.draw(painter, { label: '—' });
    else list.draw(painter, { label: ssid, value: useOfNetwork(painter, wifi, ssid), sign: 'arrow' });
  }
  if (wifi.fault !== 'none') {
    drawCentred(painter, wifi.failedSsid, SETUP_MESSAGE_TOP + 6, QUIET_COLOUR);
    drawCentred(painter, causeOfJoinFault(painter, wifi.fault), SETUP_MESSAGE_TOP + 20, ACCENT_COLOUR);
  }
  return 'savedKeys';
}
