import type { JSX } from 'preact';
import { PHRASES } from '../../../../shared/ui/phrases/phrases.ts';
import { DESKTOP, TOUCH } from '../../protocol/common.ts';
import { send } from '../client/calls.ts';
import { useTopic } from '../client/feed.ts';
import { say, type Words } from '../core/words.ts';
import { IconButton } from '../widgets/controls.tsx';
import { Pixels } from '../widgets/pixels.tsx';

const WORDS = {
  picture: { en: 'The desktop pet', zh: '桌面宠物' },
  pet: { en: 'Pat', zh: '摸摸' },
  device: { en: 'the Cardputer leads', zh: '由 Cardputer 主导' },
  desktop: { en: 'the desktop leads', zh: '由桌面主导' },
} satisfies Words;

/** The living pet, which keeps its owner company in every view. */
export function SidebarPet(): JSX.Element | null {
  const pet = useTopic(DESKTOP);
  if (!pet) return null;
  return (
    <section class="card sidebar-pet" aria-label={pet.name} data-state={pet.status.state}>
      <div class="beach">
        <Pixels source={pet.picture} label={say(WORDS.picture)} />
      </div>
      <b>{pet.name}</b>
      <small>{say(WORDS[pet.status.leader])}</small>
      <div>
        <IconButton icon="heart" label={say(WORDS.pet)} onClick={() => send(TOUCH, { touch: 'pet' })} />
        <IconButton icon="bowl" label={say(PHRASES.feed)} onClick={() => send(TOUCH, { touch: 'feed' })} />
        <IconButton icon="ball" label={say(PHRASES.play)} onClick={() => send(TOUCH, { touch: 'play' })} />
      </div>
    </section>
  );
}
