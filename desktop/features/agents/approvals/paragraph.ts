import type { Language } from '../../../../shared/spec/settings.ts';
import { labelWidth } from '../../../../shared/text/draw-text.ts';
import {
  FIRST_STYLE_BYTE,
  FIRST_TINT_BYTE,
  STYLES,
  type Style,
  TINTS,
  type Tint,
} from '../../../../shared/text/styles.ts';
import { FONT } from '../../../generated/font.ts';

export interface Paragraph {
  style: Style;
  /** It has been made visible, so its only controls are line feeds and tints. */
  text: string;
}

/** All that a card says, whatever its size. */
export interface CardContent {
  title: string;
  /** What stays at the very top. */
  lead: Paragraph[];
  paragraphs: Paragraph[];
  language: Language;
}

export function tintCode(tint: Tint): string {
  return String.fromCharCode(FIRST_TINT_BYTE + TINTS.indexOf(tint));
}

/** `around` is the tint of the text in which it stands. */
export function tinted(tint: Tint, text: string, around: Tint = 'none'): string {
  return text && tintCode(tint) + text + tintCode(around);
}

/** As shared/text/styles.ts reads it. */
export function bodyOf(paragraphs: Paragraph[]): string {
  return paragraphs
    .map(({ style, text }) => String.fromCharCode(FIRST_STYLE_BYTE + STYLES.indexOf(style)) + text)
    .join('\n');
}

export function isChanged({ style }: Paragraph): boolean {
  return style === 'removed' || style === 'added';
}

/** In pixels, of a line without tints. */
export function widthOf(line: string): number {
  return labelWidth(FONT, Buffer.from(line), Number.MAX_SAFE_INTEGER);
}
