import { isProcedural } from '../../../shared/motion/scene.ts';
import type { Home } from '../../base/store/home.ts';
import { readJson, writeJson } from '../../base/store/json-file.ts';
import { editedScene, SceneError, soundScene } from './edit-scene.ts';
import { MotionLibrary } from './library.ts';
import { SCENE_STATE, type SceneEdit } from './scene-schema.ts';
import { newSceneState, type SceneState } from './scene-state.ts';

const SCENE_FILE = 'scene.json';

/** The scene and its library, as the home keeps them. */
export class StoredScene {
  scene = newSceneState();

  constructor(
    private readonly home: Home,
    readonly library = new MotionLibrary(home),
  ) {}

  /** Throws if the file cannot be used. */
  load(): this {
    this.scene = soundScene(this.read(), this.hasFile);
    return this;
  }

  /** Either the edit is made and stored, or this throws and nothing has changed. */
  edit(edit: SceneEdit): void {
    if (edit.do === 'load') this.library.refresh();
    if (edit.do === 'remove' && (isProcedural(edit.motion) || this.library.find(edit.motion)?.isBuiltIn))
      throw new SceneError('builtIn');
    // From the file, so that one that is damaged is not written over, and neither is one that has been mended.
    const scene = editedScene(soundScene(this.read(), this.hasFile), edit, this.hasFile);
    writeJson(this.home, SCENE_FILE, scene);
    this.scene = scene;
    if (edit.do === 'remove') this.library.remove(edit.motion);
  }

  private readonly hasFile = (motion: number): boolean => this.library.find(motion) !== undefined;

  private read(): SceneState {
    return readJson(this.home, SCENE_FILE, SCENE_STATE) ?? newSceneState();
  }
}
