import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { SCENE_ACTIONS } from '../../../shared/motion/scene.ts';
import { someDance } from '../../dev/testing/acts.ts';
import { sceneWith } from '../../dev/testing/scenes.ts';
import { editedScene, SceneError } from './edit-scene.ts';
import { SCENE_REQUEST } from './scene-schema.ts';
import { newSceneState, tuningOf, USUAL_TUNING, usedBy } from './scene-state.ts';
import { StoredScene } from './stored-scene.ts';

const [NONE, IDLE, AUTODANCE] = [0, 1, 2];
const fast = { ...USUAL_TUNING, speed: 150 };
const slow = { ...USUAL_TUNING, speed: 50 };

let home, stored, waltz, tango;

function edit(...edits) {
  for (const each of edits) stored.edit(SCENE_REQUEST.parse(each));
  return stored.scene;
}

function loadScene() {
  const made = sceneWith('waltz', 'tango');
  ({ home, stored } = made);
  [waltz, tango] = made.files;
  edit(...[waltz, tango, AUTODANCE].map((motion) => ({ do: 'load', motion })), { do: 'addCharacter', id: 'whale' });
}

const inUse = (scene) => scene.characters.map((_, character) => usedBy(scene, character));

describe('the rules', () => {
  beforeEach(loadScene);

  it('begin with none alone, as the default', () => {
    expect(sceneWith('waltz').stored.scene).toMatchObject({ loaded: [NONE], defaultMotion: NONE });
  });

  it('list procedural motions in their own order, and files in the order of loading', () => {
    expect(edit({ do: 'load', motion: IDLE }).loaded).toEqual([NONE, IDLE, AUTODANCE, waltz, tango]);
  });

  it('move a follower with the default, and nobody else', () => {
    expect(inUse(edit({ do: 'use', motion: NONE, character: 1 }, { do: 'default', motion: waltz }))).toEqual([
      waltz,
      NONE,
    ]);
    expect(inUse(edit({ do: 'follow', character: 1 }, { do: 'default', motion: tango }))).toEqual([tango, tango]);
  });

  it('send the users of an unloaded motion back to following, and the default back to none', () => {
    edit({ do: 'default', motion: tango }, { do: 'pin', motion: waltz });
    expect(inUse(edit({ do: 'unload', motion: waltz }))).toEqual([tango, tango]);
    expect(inUse(edit({ do: 'unload', motion: tango }))).toEqual([NONE, NONE]);
  });

  it('give a pinned motion a private copy of its settings, until it is unpinned', () => {
    const speeds = (scene) => [0, 1].map((character) => tuningOf(scene, character, waltz).speed);
    expect(speeds(edit({ do: 'tune', motion: waltz, tuning: fast }, { do: 'pin', motion: waltz }))).toEqual([150, 150]);
    expect(speeds(edit({ do: 'tune', motion: waltz, tuning: slow }))).toEqual([50, 150]);
    expect(speeds(edit({ do: 'unpin' }))).toEqual([150, 150]);
  });

  it('bring a pinned motion’s settings back when it is chosen or pinned again, and after a restart', () => {
    const speedAfter = (...edits) => tuningOf(edit(...edits), 0, waltz).speed;
    const [use, pin] = ['use', 'pin'].map((command) => ({ do: command, motion: waltz }));
    expect(speedAfter(pin, { do: 'tune', motion: waltz, tuning: slow }, { do: 'use', motion: tango }, use)).toBe(50);
    expect(speedAfter({ do: 'unload', motion: waltz }, { do: 'load', motion: waltz }, use)).toBe(50);
    expect(speedAfter({ do: 'unpin' }, { do: 'use', motion: tango }, use)).toBe(100);
    const restarted = new StoredScene(home).load();
    restarted.edit({ ...pin, character: 0 });
    expect(tuningOf(restarted.scene, 0, waltz).speed).toBe(50);
  });

  it('bring a character’s own settings back with it', () => {
    edit({ do: 'tune', motion: AUTODANCE, character: 1, tuning: fast }, { do: 'removeCharacter', character: 1 });
    const scene = edit({ do: 'addCharacter', id: 'lobster' }, { do: 'addCharacter', id: 'whale' });
    expect([1, 2].map((character) => tuningOf(scene, character, AUTODANCE).speed)).toEqual([100, 150]);
  });

  it('keep a procedural motion’s settings for each character', () => {
    const scene = edit({ do: 'tune', motion: AUTODANCE, character: 1, tuning: fast });
    expect([0, 1].map((character) => tuningOf(scene, character, AUTODANCE).speed)).toEqual([100, 150]);
  });

  it.each([
    [{ do: 'unload', motion: NONE }, 'always loaded'],
    [{ do: 'use', motion: IDLE }, 'not loaded'],
    [{ do: 'load', motion: 77 }, 'no such motion'],
    [{ do: 'use', motion: NONE, character: 2 }, 'no such character'],
    [{ do: 'removeCharacter' }, 'cannot leave'],
    [{ do: 'remove', motion: IDLE }, 'not removed'],
  ])('refuse %j', (request, cause) => {
    const before = edit();
    expect(() => edit(request)).toThrow(cause);
    expect(edit()).toEqual(before);
  });

  it('refuse a 25th loaded file', () => {
    const load = (scene, motion) => editedScene(scene, { do: 'load', motion, character: 0 }, () => true);
    const full = Array.from({ length: 24 }, (_, index) => 100 + index).reduce(load, newSceneState());
    expect(() => load(full, 99)).toThrow('At most 24');
    expect(load(full, IDLE).loaded).toHaveLength(26);
  });

  it('hold under any order of actions, and after a restart', () => {
    const { home, stored, files } = sceneWith('waltz', 'tango', 'polka');
    const motion = fc.constantFrom(0, 1, 2, 3, 4, ...files);
    const character = fc.nat(3);
    const layer = fc.record({ motion, weight: fc.nat(100), mask: fc.constant('upper') });
    const tuning = fc.record({
      speed: fc.integer({ min: 25, max: 200 }),
      offsets: fc.constant({}),
      layers: fc.array(layer, { maxLength: 3 }),
    });
    const name = fc.constantFrom('a', '__proto__');
    const anyEdit = fc.oneof(
      { weight: 12, arbitrary: fc.record({ do: fc.constantFrom('load', ...SCENE_ACTIONS), motion, character }) },
      fc.record({ do: fc.constant('tune'), motion, character, tuning }),
      fc.record({ do: fc.constantFrom('savePreset', 'deletePreset'), name, tuning }),
      fc.record({
        do: fc.constantFrom('addCharacter', 'addCharacter', 'removeCharacter'),
        id: fc.constant('whale'),
        character,
      }),
    );
    const hasFile = (number) => files.includes(number);

    const holds = fc.property(fc.array(anyEdit, { maxLength: 60, size: 'max' }), (edits) => {
      let scene = newSceneState();
      for (const each of edits) {
        const before = scene;
        try {
          scene = editedScene(scene, each, hasFile);
        } catch (error) {
          if (!(error instanceof SceneError)) throw error;
        }
        const rowsOf = (wanted) => scene.loaded.filter((row) => row === wanted).length;
        expect([NONE, scene.defaultMotion, ...inUse(scene)].map(rowsOf)).toEqual([
          1,
          1,
          ...scene.characters.map(() => 1),
        ]);
        if (each.do !== 'unload') expect(scene.loaded).toEqual(expect.arrayContaining(before.loaded));
      }
      writeFileSync(home.pathOf('scene.json'), JSON.stringify(scene));
      expect(new StoredScene(home, stored.library).load().scene).toEqual(scene);
    });
    fc.assert(holds, { numRuns: 200 });
  });
});

describe('the stored scene', () => {
  beforeEach(loadScene);

  it('comes back after a restart', () => {
    const scene = edit({ do: 'pin', motion: waltz, character: 1 }, { do: 'savePreset', name: '快', tuning: fast });
    expect(new StoredScene(home).load().scene).toEqual(scene);
  });

  it('opens as the first release wrote it, and remembers its pin from then on', () => {
    const pet = { chosen: waltz, isPinned: true, tunings: { [waltz]: slow } };
    const old = { loaded: [NONE, waltz], defaultMotion: NONE, characters: [pet], tunings: { [waltz]: fast } };
    writeFileSync(home.pathOf('scene.json'), JSON.stringify({ version: 1, ...old, presets: [] }));
    expect(stored.load().scene).toMatchObject(old);
    for (const motion of [NONE, waltz]) stored.edit({ do: 'use', motion, character: 0 });
    expect(stored.scene).toMatchObject(old);
  });

  it('forgets a removed file in slots, layers and presets', () => {
    const tuning = { ...fast, layers: [{ motion: tango, weight: 50, mask: 'face' }] };
    edit(
      { do: 'tune', motion: waltz, tuning },
      { do: 'savePreset', name: 'both', tuning },
      { do: 'use', motion: tango },
    );
    expect(JSON.stringify(edit({ do: 'remove', motion: tango }))).not.toContain(String(tango));
    expect(readdirSync(home.pathOf('motions')).sort()).toEqual([`${waltz}.dance`, `${waltz}.json`]);
  });

  it('opens without a file that has gone', () => {
    edit({ do: 'default', motion: waltz });
    rmSync(home.pathOf(`motions/${waltz}.json`));
    expect(inUse(new StoredScene(home).load().scene)).toEqual([NONE, NONE]);
  });

  it.each([
    ['{"loaded": [', 'damaged'],
    ['{"version": 99}', 'newer release'],
  ])('leaves %s as it is', (text, cause) => {
    writeFileSync(home.pathOf('scene.json'), text);
    expect(() => edit({ do: 'load', motion: IDLE })).toThrow(cause);
    expect(home.read('scene.json').toString()).toBe(text);
  });

  it('builds on a file that was damaged at the start, and has been mended since', () => {
    const startedBlank = new StoredScene(home);
    startedBlank.edit({ do: 'load', motion: IDLE, character: 0 });
    expect(startedBlank.scene.loaded).toEqual(expect.arrayContaining(stored.scene.loaded));
  });
});

describe('the library', () => {
  const baked = (seed) => ({ dance: someDance({ counter: seed }), leftOut: { bones: [], morphs: [] } });

  it('takes the same file once, and gives another of that name its own id', () => {
    const { library } = sceneWith().stored;
    const ids = [
      ['Café.VMD', 1],
      ['Cafe\u0301.vmd', 1],
      ['Café.vmd', 2],
      ['none.vmd', 3],
      ['../a\nb.vmd', 4],
      ['.vmd', 5],
    ];
    expect(ids.map(([name, seed]) => library.add(name, baked(seed)).id)).toEqual([
      'Café',
      'Café',
      'Café-2',
      'none-2',
      '../a b',
      'motion',
    ]);
    expect(library.entries).toHaveLength(5);
  });

  it('leaves no dance behind whose record could not be written, or was never reached', () => {
    const { home, stored } = sceneWith();
    home.write('motions/77.dance', 'left by a kill');
    const write = home.write.bind(home);
    vi.spyOn(home, 'write').mockImplementation((name, content) => {
      if (name.endsWith('.json')) throw new Error('The disk is full.');
      write(name, content);
    });
    expect(() => stored.library.add('waltz.vmd', baked(1))).toThrow('The disk is full.');
    expect(readdirSync(home.pathOf('motions'))).toEqual([]);
  });

  it('warns once of a damaged dance, which adding the file again mends', () => {
    const { home, stored } = sceneWith();
    const warn = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { motion } = stored.library.add('waltz.vmd', baked(1));
    writeFileSync(home.pathOf(`motions/${motion}.dance`), 'rubbish');
    expect([stored.library.danceOf(motion), stored.library.danceOf(motion)]).toEqual([undefined, undefined]);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('"waltz" is damaged')]]);
    stored.library.add('waltz.vmd', baked(1));
    expect([...stored.library.danceOf(motion)]).toEqual([...baked(1).dance]);
  });
});
