import type { Key } from '../../shared/spec/keyboard.ts';
import type { PetStatus } from '../pet/status.ts';

/** A canvas's RGB565 pixels, in base64. */
export interface WireCanvas {
  width: number;
  height: number;
  pixels: string;
}

export interface Tone {
  hertz: number;
  lengthMs: number;
  volumePercent: number;
}

/** What the page is told, by the name of the server-sent event. Each replaces the one before. */
export interface PageNews {
  power: boolean;
  screen: WireCanvas;
  /** In percent. */
  backlight: number;
  /** Only for the pages that are open as it starts. */
  tone: Tone;
  /** The end of the serial output. */
  serial: string;
  /** Sent only where a desktop pet runs beside the simulator. */
  desktop: { status: PetStatus; picture: WireCanvas };
}

/** What the page can post, by the last part of the path. */
export interface PageActions {
  key: { key: Key; down: boolean };
  power: { on: boolean };
  console: { line: string };
}
