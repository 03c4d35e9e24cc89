import fc from 'fast-check';
import { expect, test } from 'vitest';
import { idFrom } from '../features/characters/id-from.ts';
import { isId, nameFrom } from './names.ts';
import { printable } from './printable.ts';

test.each([
  ['whale-girl', /^whale-girl$/],
  ['doro--someone', /^doro--someone$/],
  ['My Café Cat!', /^my-cafe-cat$/],
  ['../../up', /^up$/],
  ['猫', /^pet-[0-9a-f]{6}$/],
  ['CON', /^con-[0-9a-f]{6}$/],
  ['x'.repeat(40), /^x{25}-[0-9a-f]{6}$/],
])('the id for %s matches %s', (written, id) => {
  expect(idFrom(written)).toMatch(id);
});

test('ids that differ only in letters that are lost stay apart', () => {
  expect(idFrom('猫-pet')).not.toBe(idFrom('狗-pet'));
});

test('any text gives a safe id', () => {
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (text) => isId(idFrom(text))));
});

test.each([
  ['Cafe\u0301', 'Caf\u00e9'],
  [' two\r\nlines\u001b\u202e ', 'two lines'],
  ['鲸'.repeat(20), '鲸'.repeat(16)],
  [`${'a'.repeat(42)}👩‍🚀`, 'a'.repeat(42)],
])('the name for %j is %j', (written, name) => {
  expect(nameFrom(written)).toBe(name);
});

test('control characters are spelt out', () => {
  expect(printable('a\u001b[2J\u009b\n猫')).toBe('a\\u001b[2J\\u009b\\u000a猫');
});
