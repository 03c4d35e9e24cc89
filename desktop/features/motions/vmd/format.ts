// The layout of a VMD file. Numbers are little-endian, and text is Shift-JIS that ends at its first zero.

export const VMD_SIGNATURE = 'Vocaloid Motion Data';
export const VPD_SIGNATURE = 'Vocaloid Pose Data';
export const SIGNATURE_BYTES = 30;
export const MODEL_NAME_BYTES = 20;
/** The first version ends its signature in `file` rather than `0002`, and has a shorter model name. */
export const OLD_SIGNATURE = `${VMD_SIGNATURE} file`;
export const OLD_MODEL_NAME_BYTES = 10;

export const VMD_FRAME_MS = 1000 / 30;
export const NAME_BYTES = 15;
/** A curve's handles run from 0 to this. */
export const HANDLE_MAX = 127;

// Each section is a count and then that many keys, in the order given here.
/** The turn follows the move. */
export const BONE_KEY = { frame: 15, move: 19, curves: 47, bytes: 111 } as const;
export const MORPH_KEY = { frame: 15, weight: 19, bytes: 23 } as const;
export const CAMERA_KEY = { frame: 0, distance: 4, target: 8, angles: 20, curves: 32, view: 56, bytes: 61 } as const;
export const LIGHT_KEY = { bytes: 28 } as const;
export const SHADOW_KEY = { bytes: 9 } as const;
/** It is followed by its count of switches. */
export const SWITCH_KEY = { frame: 0, isShown: 4, count: 5, bytes: 9 } as const;
export const SWITCH = { isOn: 20, bytes: 21 } as const;
