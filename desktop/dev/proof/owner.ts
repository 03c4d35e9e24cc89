import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { ANSWERS, type Answer } from '../../../shared/spec/notices.ts';
import { NOTICE_PHRASES } from '../../../shared/ui/phrases/notice-phrases.ts';
import { writeSetting } from '../../features/settings/settings-file.ts';
import { showsText } from '../testing/lettering.ts';
import type { Agent } from './agent.ts';
import type { World } from './world.ts';

const KEY_FOR: Record<Answer, string> = { allow: 'y', always: 'a', deny: 'n' };
const KEY_HELD_MS = 30;

/** A hasty person at both platforms. What they meant by a key or a click is read from the pixels that they had before them. */
export class Owner {
  constructor(
    private readonly world: World,
    private readonly agents: Agent[],
  ) {}

  async live(): Promise<never> {
    const { dice } = this.world;
    const habits = [
      ...Array(6).fill(() => this.answerByKey(dice.pick(ANSWERS))),
      () => this.answerByClick(dice.pick(ANSWERS)),
      () => this.press(dice.pick(['down', 'down', 'space', 'left', 'right'])),
      () => this.typeOnConsole('key y'),
      () => this.touch(),
      () => this.changeSetting(),
    ];
    for (;;) {
      await this.world.pause(10, 450);
      await dice.pick(habits)();
    }
  }

  private mean(answer: Answer, canvas: Canvas): void {
    for (const { asking } of this.agents) if (asking && showsText(canvas, asking.command)) asking.given.add(answer);
  }

  private answerByKey(answer: Answer): Promise<void> {
    if (this.world.isDeviceOn) this.mean(answer, this.world.bench.screen);
    return this.press(KEY_FOR[answer]);
  }

  private async press(key: string): Promise<void> {
    const { world } = this;
    world.note(`key ${key}`);
    world.bench.setChord(key, true);
    await world.pause(KEY_HELD_MS);
    world.bench.setChord(key, false);
  }

  private answerByClick(answer: Answer): void {
    const { panels, desktop } = this.world.computer ?? {};
    const layer = panels?.layer;
    if (!desktop || !panels?.card || !layer) return;
    const buttons = panels.card.buttons();
    const box = buttons.find(({ name }) => name === NOTICE_PHRASES[answer].en)?.box;
    if (!box) return;
    this.world.note(`click ${answer}`);
    this.mean(answer, layer.canvas);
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
