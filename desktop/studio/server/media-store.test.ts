import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Home } from '../../base/store/home.ts';
import { scratchFolder } from '../../dev/testing/commands.ts';
import { Shelf } from './media-store.ts';

test('a full disk leaves the shelf as it was, and nothing beside it', () => {
  const home = new Home(scratchFolder());
  const shelf = new Shelf(home);
  const { item } = shelf.add({ kind: 'pose', name: 'hail' }, '{}');
  const write = home.write.bind(home);
  vi.spyOn(home, 'write').mockImplementation((name, content) => {
    if (name.endsWith('.json')) throw new Error('The disk is full.');
    write(name, content);
  });
  expect(() => shelf.add({ kind: 'music', name: 'song' }, 'la la')).toThrow('The disk is full.');
  expect(() => shelf.remove(item.id)).toThrow('The disk is full.');
  expect(readdirSync(home.pathOf('shelf')).sort()).toEqual([item.id, 'list.json']);
});
