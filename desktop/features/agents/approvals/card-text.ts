// What a card says. Two different requests never look the same.
import { BELOW_BAR } from '../../../../shared/screens/layout.ts';
import type { Language } from '../../../../shared/spec/settings.ts';
import { cardContent } from './card-content.ts';
import type { CardContent } from './paragraph.ts';
import { plainText } from './plain-text.ts';
import type { Question } from './question.ts';
import { styledText } from './styled-text.ts';

/** Each text is a title, a line feed and a body. They never change. */
export interface CardTexts {
  /** For firmware that draws no styles. */
  readonly text: string;
  /** For the device's card. */
  readonly styledText: string;
  /** From which the desktop makes the text for a card of any size. */
  readonly content: CardContent;
}

export function cardTexts(question: Question, language: Language): CardTexts {
  const content = cardContent(question, language);
  return { text: plainText(question, language), styledText: styledText(content, BELOW_BAR), content };
}
