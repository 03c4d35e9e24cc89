import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { scratchHome } from '../../dev/testing/commands.ts';
import { MediaStore } from './media-store.ts';

test('a full disk leaves the media store as it was, and nothing beside it', () => {
  const home = scratchHome();
  const media = new MediaStore(home);
  const { item } = media.add({ kind: 'pose', name: 'hail' }, '{}');
  const write = home.write.bind(home);
  vi.spyOn(home, 'write').mockImplementation((name, content) => {
    if (name.endsWith('.json')) throw new Error('The disk is full.');
    write(name, content);
  });
  expect(() => media.add({ kind: 'music', name: 'song' }, 'la la')).toThrow('The disk is full.');
  expect(() => media.remove(item.id)).toThrow('The disk is full.');
  expect(readdirSync(home.pathOf('shelf')).sort()).toEqual([item.id, 'list.json']);
});
