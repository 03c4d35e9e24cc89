import { markedSessions } from '../features/agents/sessions/marks.ts';
import type { Talker } from '../features/chat/conversation.ts';
import type { DesktopPet } from '../pet/desktop-pet.ts';
import type { Notices } from '../pet/notices.ts';

export function talkerFor(pet: DesktopPet, { sessions }: Notices): Talker {
  return {
    persona: () => ({
      name: pet.settings.name.toString().trim() || pet.character.name,
      character: pet.character.name,
      language: pet.settings.language,
      sessions: markedSessions(sessions),
    }),
    setTalking: (isTalking) => pet.source.touch(isTalking ? 'talk-start' : 'talk-end'),
  };
}
