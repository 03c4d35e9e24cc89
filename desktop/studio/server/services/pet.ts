import * as z from 'zod';
import { PET_SIZE } from '../../../../shared/spec/screen.ts';
import { paintCharacter } from '../../../base/picture/paint.ts';
import { DESKTOP, TOUCH } from '../../protocol/common.ts';
import { answer, toWire } from '../calls.ts';
import { nameOnPage } from '../character-name.ts';
import type { Service } from '../service.ts';

/** The living pet, which shows beside every view. */
export const petService: Service = ({ feed, desktop: { loop } }) => {
  const { pet } = loop;
  const publish = feed.offer(DESKTOP, () => ({
    name: pet.settings.name.toString().trim() || nameOnPage(pet.character, pet.settings.language),
    status: pet.status(),
    picture: toWire(paintCharacter(pet.character, pet.source.look(), PET_SIZE, pet.slot.act)),
  }));
  loop.on('tick', publish);
  return answer(TOUCH, z.object({ touch: z.enum(['pet', 'feed', 'play']) }), ({ touch }) => {
    loop.act(() => pet.source.touch(touch));
  });
};
