/** The characters that are built into both platforms. The first is the default. */
export const CHARACTER_IDS = ['lobster', 'whale'] as const;
export type CharacterId = (typeof CHARACTER_IDS)[number];

export const CHARACTER_NAMES: Record<CharacterId, string> = { lobster: 'Lobster', whale: 'Whale' };

export const MAX_CHARACTER_ID_BYTES = 32;
export const MAX_NAME_BYTES = 48;
/** The most that the device stores of a character that is not built in. */
export const MAX_DEVICE_PACK_BYTES = 720_000;

/** How a sprite character's sheet is played. Packs store these by position, so new ones go last. */
export const PLAYBACKS = ['loop', 'pingpong', 'once', 'blink'] as const;
export type Playback = (typeof PLAYBACKS)[number];

/** Movements of a whole sprite. These too are stored by position. */
export const SPRITE_MOTIONS = [
  'none',
  'bob',
  'wiggle',
  'squash',
  'shake',
  'sigh',
  'hop',
  'tilt',
  'float',
  'wave',
] as const;
export type SpriteMotion = (typeof SPRITE_MOTIONS)[number];
