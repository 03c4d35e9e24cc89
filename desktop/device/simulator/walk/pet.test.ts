// The pet's own screen: the scenery, the status bar, and what lies over them.
import { addToChecksum, EMPTY_CHECKSUM } from '../../../../shared/protocol/checksum.ts';
import { PIECE_BYTES } from '../../../../shared/protocol/link.ts';
import { samplePack } from '../../../dev/testing/sample-pack.ts';
import { walk } from '../../../dev/testing/walk.ts';

const PREVIEWS = ['clear', 'partly cloudy', 'overcast', 'fog', 'drizzle', 'rain', 'snow', 'thunder'];
const pack = await samplePack();

const everyWeatherAt = (time) => (device) => {
  device.start().console(`time ${time}`).see('unknown');
  for (const weather of PREVIEWS) {
    device.press('fn+w');
    for (const frame of [1, 2, 3]) device.see(`${weather} ${frame}`, 1130);
  }
  device.press('fn+w').see('preview over');
};

walk('scenery', {
  dawn: everyWeatherAt('06:05'),
  day: everyWeatherAt('12:30'),
  dusk: everyWeatherAt('18:50'),
  night: everyWeatherAt('23:40'),
  hours(device) {
    device.start();
    for (let hour = 0; hour < 24; hour++) {
      const digits = String(hour).padStart(2, '0');
      device.press('fn+w').console(`time ${digits}:20`).see(`${digits} clear`);
      device.press('fn+w').see(`${digits} partly cloudy`).repeat(7, 'fn+w');
    }
  },
  storm(device) {
    device.start().console('time 21:00').repeat(8, 'fn+w');
    for (let frame = 1; frame <= 12; frame++) device.see(`${frame}`, 340);
    device.see('preview timed out', 16_500);
  },
});

walk('pet', {
  help(device) {
    device.boot().see('greeting').see('greeting gone', 4000);
    device.press('h').see('keys').press('q').see('keys gone');
  },
  life(device) {
    device.start().press('space').see('patted', 700).run(2000);
    device.hold('left', 4000).hold('up', 4000).see('top left');
    device.hold('right', 8000).hold('down', 4000).see('bottom right');
    device.console('config character whale').see('whale');
    device.press('h').console('config sleep.deviceMs 1000').see('asleep', 5000);
  },
  'cannot join'(device) {
    const cannotJoin = (step, ssid, password, afterMs) =>
      device.store('network', { 'wifi.ssid': ssid, 'wifi.password': password }).boot().see(step, afterMs);
    cannotJoin('no answer', 'Far pier', '', 15_500);
    cannotJoin('not found', 'A network with a very long name', '', 7500);
    cannotJoin('password', 'Lighthouse', 'wrong', 5000);
    device.press('h').see('under help').press('q', 'tab').see('not in chat');
    device.press('tab', 's', 'down', 'enter').see('among the saved');
  },
  sprite(device) {
    const half = PIECE_BYTES * Math.floor(pack.length / PIECE_BYTES / 2);
    device.paired().start().link();
    device.tell('file', { bytes: pack.length, checksum: addToChecksum(EMPTY_CHECKSUM, pack) }).see('announced');
    device.tellPieces('piece', pack.subarray(0, half)).see('arriving');
    device.tellPieces('piece', pack.subarray(half)).see('arrived');
    device.press('space').see('patted', 700).press('tab').see('in chat');
    device.press('tab', 'c').see('character panel').press('o').see('motion menu');
  },
  pairing(device) {
    const ask = (code) => device.console(JSON.stringify({ msg: 'pair', code, key: '07'.repeat(32) }));
    device.start();
    ask(4711).see('card', 100).press('y').see('too soon', 500).press('n').see('refused');
    device.press('s');
    ask(1000).see('over setup', 600).press('esc').see('back in setup').press('esc');
    ask(9999).run(600).press('y').see('accepted');
  },
});

walk('bar', {
  battery(device) {
    for (const percent of [100, 55, 21, 20, 1, 0]) device.given({ batteryPercent: percent }).start().see(`${percent}`);
    device.given({ batteryPercent: -1 }).start().see('none');
  },
  reach(device) {
    device.store('network', {}).start().see('offline');
    device.console('config wifi.ssid Far pier').see('joining');
    device.console('config wifi.ssid Bench').see('online');
    device.paired().start().see('alone').link().see('linked');
  },
  signs(device) {
    device.start().press('m').see('muted').press('d').see('muted and undisturbed').press('m').see('undisturbed');
    device.console('time 07:05', 'config name 小龙虾 Zoë').see('time and name');
  },
  sessions(device) {
    const emit = (event, ...sessions) => sessions.map((session) => device.tell('event', { event, session }));
    device.paired().start().link();
    for (const session of [0, 1, 2, 3, 4, 5, 6]) {
      emit('turn-start', session);
      if (session === 0 || session >= 5) device.see(`${session + 1} running`);
    }
    emit('ask', 1, 4);
    device.see('2 of 7 waiting').console('config name Sir Reginald Pinchington').see('long name');
    device.press('m', 'd', 'fn+w', 'fn+w').see('crowded');
  },
  temperature(device) {
    const place = { 'weather.city': 'Oslo, Norway', 'weather.latitude': 60, 'weather.longitude': 11 };
    const report = (w, t, ageMs) => device.tell('weather', { latitude: 60, longitude: 11, w, t, ageMs, fault: 'none' });
    device.given({ hasWifi: false }).store('network', {}).store('weather', place).paired().start().link();
    report(5, 22.3, 60_000).see('credit').see('celsius', 6000);
    report(6, -12.5, 0).see('below zero', 6500);
    device.console('config weather.unit F').see('fahrenheit').press('fn+w').see('preview in fahrenheit');
  },
});
