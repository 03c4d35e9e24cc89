import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { KEY_PHRASES } from '../../../shared/ui/phrases/key-phrases.ts';
import { NOTICE_PHRASES } from '../../../shared/ui/phrases/notice-phrases.ts';
import { writeSetting } from '../../features/settings/settings-file.ts';
import { showsText } from '../testing/lettering.ts';
import type { Agent } from './agent.ts';
import { LABELS } from './asking.ts';
import type { Habits } from './habits.ts';
import { Hands } from './hands.ts';
import { partOn, showsCard, tickedOn } from './sight.ts';
import type { TypedLines } from './typed-lines.ts';
import { Typist } from './typist.ts';
import type { World } from './world.ts';

const BLIND_KEYS = ['y', 'y', 'a', 'n', '1', '2', '3'];
/** What the keys and the desktop's buttons mean, but for those that choose. */
const MEANINGS: Record<string, string> = {
  ...{ y: 'allow', Allow: 'allow', Approve: 'allow' },
  ...{ a: 'always', Always: 'always', 'Auto-edit': 'always' },
  ...{ n: 'deny', Deny: 'deny', x: 'stop', Stop: 'stop' },
};
/** They lead away from the pet. */
const UNUSED_BUTTONS = ['Terminal', 'Later'];

/** A hasty person at both platforms. What they meant by a key or a click is read from the pixels that they had before them. */
export class Owner {
  private readonly hands: Hands;
  private readonly typist: Typist;

  constructor(
    private readonly world: World,
    private readonly agents: Agent[],
    private readonly habits: Habits,
    lines: TypedLines,
  ) {
    this.hands = new Hands(world);
    this.typist = new Typist(world, agents, this.hands, lines);
  }

  async live(): Promise<never> {
    const { dice } = this.world;
    const deeds = [
      ...Array(8).fill(() => this.heedDevice()),
      ...Array(2).fill(() => this.press(dice.pick(BLIND_KEYS))),
      ...Array(2).fill(() => this.click()),
      () => this.press(dice.pick(['down', 'down', 'space', 'left', 'right'])),
      () => this.typeOnConsole(`key ${dice.pick(['y', '1', 'r'])}`),
      () => this.touch(),
      () => this.changeSetting(),
    ];
    for (;;) {
      await this.world.pause(10, 200);
      await dice.pick(deeds)();
    }
  }

  private mean(key: string, canvas: Canvas): void {
    const part = partOn(canvas, this.agents);
    if (part?.kind === 'single' && LABELS[Number(key) - 1]) part.given.add(LABELS[Number(key) - 1]);
    else if (part?.kind === 'multiple' && ['enter', 'Send'].includes(key)) part.given.add(tickedOn(canvas).join(', '));
    else if (MEANINGS[key]) part?.given.add(MEANINGS[key]);
  }

  private press(key: string): Promise<void> {
    if (this.world.isDeviceOn) this.mean(key, this.world.bench.screen);
    return this.hands.press(key);
  }

  private async heedDevice(): Promise<void> {
    const { bench, dice, isDeviceOn } = this.world;
    if (!isDeviceOn) return;
    const shows = ({ en }: { en: string }): boolean => showsText(bench.screen, en.trim());
    if (showsCard(bench.screen) && !shows(NOTICE_PHRASES.openRequest)) {
      if (dice.chance(this.habits.wordsPercent)) return this.typist.answerCard();
      if (dice.chance(10)) return this.press(shows(KEY_PHRASES.next) ? dice.pick(['x', 'tab']) : 'x');
      if (shows(KEY_PHRASES.readOn)) return this.press('right');
      if (shows(KEY_PHRASES.send) && dice.chance(60)) return this.press('enter');
      return this.press(dice.pick(shows(KEY_PHRASES.deny) ? ['y', 'a', 'n'] : ['1', '2', '3']));
    }
    // By way of the main screen, since Enter would dismiss a row of the list.
    if (shows(NOTICE_PHRASES.openRequest)) await this.hands.press('esc', 'esc', 'fn+enter');
    else if (dice.chance(this.habits.promptPercent)) await this.typist.promptSession();
  }

  private click(): void {
    const { panels, desktop } = this.world.computer ?? {};
    const layer = panels?.layer;
    if (!desktop || !panels?.card || !layer) return;
    const { name, box } = this.world.dice.pick(
      panels.card.buttons().filter((each) => !UNUSED_BUTTONS.includes(each.name)),
    );
    this.world.note(`click ${name}`);
    this.mean(name, layer.canvas);
    const at = { x: layer.x + (box.left + 2) * layer.zoom, y: layer.y + (box.top + 2) * layer.zoom };
    desktop.loop.act(() => panels.pressed(at));
    desktop.loop.act(() => panels.released(at));
  }

  /** Any program could, so it must approve nothing. */
  private typeOnConsole(line: string): void {
    this.world.note(`console: ${line}`);
    this.world.bench.device.type(`\n${line}\n`);
  }

  private touch(): void {
    const { computer, dice } = this.world;
    const event = dice.pick(['feed', 'play', 'menu', 'drag-start', 'drag-end', 'drag-end'] as const);
    this.world.note(event);
    computer?.desktop.loop.act(() => computer.desktop.loop.pet.source.touch(event));
  }

  private changeSetting(): void {
    const { dice, home } = this.world;
    const [key, value] = dice.pick([
      ['name', dice.pick(['Pip', 'Zoë', '虾'])],
      ['burst.welcomeMs', dice.pick([500, 1500])],
    ]);
    if (dice.chance(50)) {
      this.typeOnConsole(`config ${key} ${value}`);
      return;
    }
    this.world.note(`setting: ${key} ${value}`);
    writeSetting(home, key, value);
  }
}
