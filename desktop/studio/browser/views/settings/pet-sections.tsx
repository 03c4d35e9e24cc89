import type { JSX } from 'preact';
import { NOTICE_PHRASES } from '../../../../../shared/ui/phrases/notice-phrases.ts';
import { DESKTOP } from '../../../protocol/common.ts';
import { useTopic } from '../../client/feed.ts';
import { say } from '../../core/words.ts';
import { Card } from '../../widgets/controls.tsx';
import { ChoiceRow, FlagRow, LengthRow, PercentRow, TextRow } from './rows.tsx';
import { WORDS } from './words.ts';

function NameRow(): JSX.Element {
  return <TextRow name="name" label={WORDS.name} hint={WORDS.nameHint} placeholder={useTopic(DESKTOP)?.name} />;
}

export function PetSection(): JSX.Element {
  return (
    <Card title={say(WORDS.pet)}>
      <NameRow />
      <ChoiceRow name="language" label={WORDS.language} options={{ en: 'English', zh: '简体中文' }} />
      <FlagRow name="sound" label={WORDS.sound} />
      <FlagRow name="doNotDisturb" label={NOTICE_PHRASES.doNotDisturb} hint={WORDS.quietHint} />
    </Card>
  );
}

export function DesktopSection(): JSX.Element {
  return (
    <Card title={say(WORDS.desktop)}>
      <FlagRow name="window" label={WORDS.window} hint={WORDS.windowHint} />
      <ChoiceRow name="size" label={WORDS.size} options={{ 1: '1×', 2: '2×', 3: '3×', 4: '4×' }} />
      <PercentRow name="opacity" label={WORDS.opacity} />
      <FlagRow name="follow" label={WORDS.follow} />
    </Card>
  );
}

export function HabitsSection(): JSX.Element {
  return (
    <Card title={say(WORDS.habits)}>
      <FlagRow name="stroll.enabled" label={WORDS.strolls} />
      <LengthRow name="stroll.minMs" label={WORDS.strollMin} />
      <LengthRow name="stroll.maxMs" label={WORDS.strollMax} />
      <LengthRow name="sleep.desktopMs" label={WORDS.sleep} />
      <LengthRow name="sleep.deviceMs" label={WORDS.deviceSleep} />
    </Card>
  );
}

export function FeelingsSection(): JSX.Element {
  return (
    <Card title={say(WORDS.feelings)}>
      <LengthRow name="burst.welcomeMs" label={WORDS.welcome} />
      <LengthRow name="burst.celebrateMs" label={WORDS.celebrate} />
      <LengthRow name="burst.errorMs" label={WORDS.error} />
      <LengthRow name="burst.disappointedMs" label={WORDS.disappointed} />
    </Card>
  );
}
