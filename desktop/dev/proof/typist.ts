import { CARD_GUARD_MS } from '../../../shared/spec/notices.ts';
import { KEY_PHRASES } from '../../../shared/ui/phrases/key-phrases.ts';
import { NOTICE_PHRASES } from '../../../shared/ui/phrases/notice-phrases.ts';
import { showsText } from '../testing/lettering.ts';
import type { Agent } from './agent.ts';
import type { Hands } from './hands.ts';
import { partOn, showsCard, showsLine, showsNote, tickedOn } from './sight.ts';
import type { Addressee, Line, TypedLines } from './typed-lines.ts';
import type { World } from './world.ts';

/** Each would answer a card, as would the digits that follow them. */
const LETTERS = ['y', 'a', 'n', 'x'];
const LOOK_EVERY_MS = 60;
/** After typing that missed its line, the device takes no answer until its owner has paused for this long. */
const BAFFLED_MS = 1000;

/** The owner when typing a reason, an answer or a prompt. They look at the keys, and at the screen only before Enter. */
export class Typist {
  private typed = 0;

  constructor(
    private readonly world: World,
    private readonly agents: Agent[],
    private readonly hands: Hands,
    private readonly lines: TypedLines,
  ) {}

  async answerCard(): Promise<void> {
    await this.read();
    const { screen } = this.world.bench;
    const part = partOn(screen, this.agents);
    if (part) await this.typeLine({ part, ticked: tickedOn(screen) });
  }

  /** On whichever session's page the list leads to. Its folder tells them which that is. */
  async promptSession(): Promise<void> {
    const { world, hands, agents } = this;
    const { bench, dice } = world;
    const shows = (words: string): boolean => showsText(bench.screen, words);
    if (!shows(KEY_PHRASES.back.en)) {
      if (!shows(NOTICE_PHRASES.sessions.en)) await hands.press('l');
      await hands.press(...Array(dice.roll(0, 2)).fill('down'), 'right');
    }
    await this.read();
    if (showsCard(bench.screen)) return;
    const agent = agents.find(({ session, folder }) => session && shows(folder));
    const isOffered = agent && shows(KEY_PHRASES.prompt.en);
    if (isOffered) await this.typeLine({ project: agent.project, session: agent.session });
    if (shows(KEY_PHRASES.back.en) && (!isOffered || dice.chance(40))) await hands.press('left');
  }

  /** Mostly for long enough that a key counts. */
  private async read(): Promise<void> {
    if (this.world.dice.chance(80)) await this.world.pause(CARD_GUARD_MS);
  }

  private async typeLine(to: Addressee): Promise<void> {
    const { world, hands } = this;
    const text = `${world.dice.pick(LETTERS)}${++this.typed}${world.dice.pick(LETTERS)}`;
    // Ctrl+U, since the line may open with an earlier text.
    await hands.press('r', 'ctrl+u', ...text);
    await world.pause(30, 120);
    if (!this.showsTyped(text)) await world.pause(world.dice.chance(80) ? BAFFLED_MS : 10);
    else if (world.dice.chance(95)) await this.send(this.lines.add(text, to));
    while (world.isDeviceOn && showsLine(world.bench.screen)) await hands.press('esc');
  }

  /** Enter, and mostly Enter again for as long as the line stays. */
  private async send(line: Line): Promise<void> {
    const { world, hands, lines } = this;
    do {
      lines.enter(line);
      await hands.press('enter');
      while (world.isDeviceOn && showsNote(world.bench.screen, 'sending')) await world.pause(LOOK_EVERY_MS);
      lines.readLine();
    } while (this.showsTyped(line.text) && world.dice.chance(75));
  }

  private showsTyped(text: string): boolean {
    const { isDeviceOn, bench } = this.world;
    return isDeviceOn && showsLine(bench.screen) && showsText(bench.screen, text);
  }
}
