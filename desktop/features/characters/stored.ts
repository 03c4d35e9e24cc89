// An installed character is the folder characters/<id> in the home: character.json, and the images that it names.
import type { Playback, SpriteMotion } from '../../../shared/spec/characters.ts';
import type { State } from '../../../shared/spec/states.ts';
import type { CharacterEntry } from '../../base/picture/character.ts';
import type { Phrase } from '../../base/translated-error.ts';

export const LIBRARY_FOLDER = 'characters';
export const RECORD_FILE = 'character.json';

/** An image is a grid of cells, counted row by row. */
export interface Grid {
  width: number;
  height: number;
  columns: number;
}

export interface TimedCell {
  cell: number;
  lengthMs: number;
}

/** What every format of sprite sheets is converted to. */
export interface StoredSheet {
  image: string;
  grid: Grid;
  frames: TimedCell[];
  playback: Playback;
  motion: SpriteMotion;
}

export type StoredSheets = Partial<Record<State, StoredSheet>>;

/** A rig is kept as it was written, so one that extends a built-in rig gains what later releases add to that. */
export type StoredCharacter = CharacterEntry & { credit?: string } & (
    | { kind: 'sprites'; sheets: StoredSheets }
    | { kind: 'rig'; rig: unknown }
  );

/** A character that is ready to install, with its images by their stored names. */
export interface Draft {
  record: StoredCharacter;
  images: Map<string, Buffer>;
  /** The parts of its pack that it does without, and why. */
  leftOut: Phrase[];
}

export function fileOf(id: string, name: string): string {
  return `${LIBRARY_FOLDER}/${id}/${name}`;
}
