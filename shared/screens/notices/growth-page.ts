import { clamp } from '../../maths/fixed.ts';
import { bytesOf, type Text } from '../../runtime/text.ts';
import { MAX_GROWTH_BYTES } from '../../spec/notices.ts';
import type { Language } from '../../spec/settings.ts';
import type { Font } from '../../text/font.ts';
import { type Card, cardOf, furthestScroll } from '../../ui/card.ts';
import { NOTICE_PHRASES } from '../../ui/phrases/notice-phrases.ts';
import type { Keyboard } from '../keyboard.ts';
import { BELOW_BAR } from '../layout.ts';
import { Arrival, linesAskedFor } from './card-text.ts';

/** The device's copy of the ledger. It is kept while the desktop is away, until a restart. */
export class GrowthPage {
  isOpen = false;
  scroll = 0;
  readonly arrival = new Arrival();
  private readonly bytes = new Uint8Array(MAX_GROWTH_BYTES);

  open(): void {
    this.isOpen = true;
    this.scroll = 0;
  }

  hearText(hex: Text<number>): void {
    this.arrival.add(hex, this.bytes);
  }

  pollKeys(keyboard: Keyboard, font: Font, language: Language): void {
    if (keyboard.wentDown('esc') || keyboard.wentDown('g')) this.isOpen = false;
    const lines = linesAskedFor(keyboard, BELOW_BAR);
    if (lines !== 0) this.scroll = clamp(this.scroll + lines, 0, furthestScroll(font, this.card(language), BELOW_BAR));
  }

  card(language: Language): Card {
    const { isComplete, length } = this.arrival;
    const text = isComplete ? this.bytes.subarray(0, length) : bytesOf(NOTICE_PHRASES.noGrowth[language]);
    return cardOf(text, NOTICE_PHRASES.growthKeys[language]);
  }
}
