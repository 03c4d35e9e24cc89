/** The Cardputer's display. */
export const SCREEN_WIDTH = 240;
export const SCREEN_HEIGHT = 135;

/** The side of the square that holds the pet, on both platforms. */
export const PET_SIZE = 96;
