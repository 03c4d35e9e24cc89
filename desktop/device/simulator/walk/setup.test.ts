// Every page of SETUP.
import { walk } from '../../../dev/testing/walk.ts';

const ITEMS = ['wifi', 'saved', 'target', 'brightness', 'volume', 'language', 'weather', 'unpair', 'reset'];
const SCAN_MS = 2100;
const LONG_TEXT = 'The quick brown fox jumps over the lazy dog, 0123456789 times! Or more';
const NO_SERVICE = { 'weather.forecastUrl': 'http://127.0.0.1:0/', 'weather.geocodingUrl': 'http://127.0.0.1:0/' };
const CITIES = [
  'Paris, Île-de-France, France',
  'Paris, Texas, United States',
  'Paris, Ontario, Canada',
  '巴黎, 法兰西岛, 法国',
  'Paris Hill Historic District, Oxford County, Maine',
  'Paris, Idaho',
  'Paris, Kiribati',
  'Paris, Denmark',
];

const goTo = (device, item) => device.press('s').repeat(ITEMS.indexOf(item), 'down');
const open = (device, item) => goTo(device, item).press('enter');

/** Tries the only network in range. */
const trial = (point, password, afterMs) => (device) => {
  device.accessPoints = [{ ssid: 'Harbour', password: 'secret', signalDbm: -50, joinMs: 500, ...point }];
  open(device.store('network', {}).start(), 'wifi').run(SCAN_MS).press('enter');
  device.write(password).press('enter').see('result', afterMs).press('enter').see('next');
};

walk('setup', {
  menu(device) {
    device.start().press('s');
    for (const item of ITEMS) device.see(item).press('down');
    device.see('round to the top').hold('down', 2000).see('held to the end');
    device.press('esc').see('closed').press('s').see('opened again').see('closed by itself', 120_500);
  },
  values(device) {
    device.store('network', {}).start().press('m', 's').see('offline and muted');
    device.console('config wifi.ssid Far pier', 'config wifi2.ssid Cove').see('joining');
    device.console('config wifi.ssid Bench', 'config beacon.target 127.0.0.1').see('two saved and a target');
  },
  sliders(device) {
    goTo(device.start(), 'brightness').repeat(9, 'left').see('dimmest').repeat(10, 'right').see('brightest');
    device.press('down').repeat(5, 'left').see('silent').press('enter', 'right').see('louder');
    device.press('down', 'right').see('other language').press('left').see('language back');
  },
  refused(device) {
    goTo(device.start().given({ canSave: false }), 'volume')
      .press('right')
      .see('not stored');
    device.press('down').see('complaint gone');
    device.given({ canSave: true }).store('preferences', { version: 99 });
    goTo(device.start(), 'brightness').press('left').see('newer record');
  },
  networks(device) {
    device.accessPoints.push(
      { ssid: 'Old router', password: 'x', signalDbm: -79, joinMs: 0, fault: 'old security' },
      { ssid: 'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW', password: 'x', signalDbm: -57, joinMs: 0 },
    );
    open(device.start(), 'wifi');
    for (const beat of [1, 2, 3, 4]) device.see(`scanning ${beat}`, 200);
    device.see('list', SCAN_MS).repeat(5, 'down').see('scrolled').repeat(3, 'down').see('end');
    device.given({ accessPoints: [] }).press('enter').see('scanning again').see('none in range', SCAN_MS);
  },
  hidden(device) {
    open(device.start(), 'wifi').run(SCAN_MS).press('up', 'up', 'enter').see('name').press('enter').see('no name');
    device.write('W'.repeat(34)).see('long name').hold('backspace', 4000).write('Cove').see('name typed');
    device.press('enter').see('password').write('low tide').see('password typed').write(LONG_TEXT).see('long password');
    device.press('esc').see('back in the list');
  },
  join(device) {
    open(device.start(), 'wifi').run(SCAN_MS).press('down', 'down', 'enter').write('Keeper#42').press('enter');
    device.see('waiting').see('joined', 1600).press('enter').see('menu');
    device.press('down', 'enter').see('saved').press('enter').see('forget').press('esc', 'down').see('second');
    device.press('enter').run(500).press('y').see('forgotten').press('down', 'enter').see('empty place');
  },
  'open network': trial({ password: '' }, '', 1000),
  'wrong password': trial({}, 'guess', 4000),
  'no answer': trial({ joinMs: Number.POSITIVE_INFINITY }, 'secret', 15_500),
  'old security': trial({ fault: 'old security' }, 'secret', 7500),
  enterprise: trial({ fault: 'enterprise' }, 'secret', 7500),
  'not stored': (device) => trial({}, 'secret', 1000)(device.given({ canSave: false })),
  'not found'(device) {
    open(device.start(), 'wifi').run(SCAN_MS).press('up', 'up', 'enter').write('Nowhere').press('enter', 'enter');
    device.see('result', 7500);
  },
  target(device) {
    open(device.start(), 'target').see('empty').write('127.0.0').press('enter').see('bad address');
    device.write('.1').see('typed').press('enter').see('stored').press('enter').see('opened again');
  },
  'weather offline'(device) {
    open(device.store('network', {}).start(), 'weather').see('no city').press('down', 'right').see('fahrenheit');
    device.press('down', 'enter').see('city').write(' ').press('enter').see('blank city');
    device.write('Oslo').press('enter').see('search failed').press('enter').see('name kept');
    device.write(LONG_TEXT).see('long city').press('esc').see('back');
    open(device.store('weather', { 'weather.city': 'Oslo, Norway' }).start(), 'weather').see('needs a network');
  },
  'weather linked'(device) {
    let search = 0;
    const find = (names, fault = 'none') => {
      for (const name of names) device.tell('city', { search, fault, name, latitude: 49, longitude: 2 });
      return device.tell('searched', { search, fault });
    };
    const report = (w, fault) => device.tell('weather', { latitude: 49, longitude: 2, w, t: -3.5, ageMs: 0, fault });
    device.store('network', {}).paired().start().link().tell('weatherSettings', NO_SERVICE);
    device.desktop.on('findCity', (asked) => {
      search = asked.search;
    });
    open(device, 'weather').press('enter').write('Paris').press('enter').see('searching');
    find([]).see('no match').press('enter', 'enter');
    find([], 'busy').see('service busy').press('enter', 'enter');
    find(CITIES).see('matches').press('up').see('last match').press('esc').see('asked again').press('enter');
    find(CITIES.slice(0, 3)).press('down').see('few matches').press('enter').see('fetching');
    for (const fault of ['unreachable', 'refused', 'garbled']) report(-1, fault).see(fault);
    report(6, 'none').see('forecast');
    report(6, 'busy').see('forecast and fault').press('down', 'enter').see('fahrenheit');
    device.press('esc').see('city in the menu').press('enter', 'up').see('turn off').press('enter').see('turned off');
    device.press('enter').write('Paris').press('enter');
    find([CITIES[3]]).see('single match taken');
  },
  unpair(device) {
    open(device.paired().start(), 'unpair').see('question').press('esc').see('still paired');
    device.press('enter', 'y').see('too soon', 500).press('y').see('unpaired').press('enter').see('nothing to ask');
  },
  reset(device) {
    open(device.start(), 'reset').see('question', 500).given({ canSave: false }).press('y').see('refused');
    device.given({ canSave: true }).press('y').see('as new', 1000);
  },
});
