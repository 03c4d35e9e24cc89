/** The characters that are built into both bodies. The first is the default. */
export const CHARACTER_IDS = ['lobster', 'whale'] as const;
export type CharacterId = (typeof CHARACTER_IDS)[number];
