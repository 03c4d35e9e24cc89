// What the pet's menu offers.

import type { MenuItem, MenuSign } from '../../../shared/ui/menu.ts';
import { NOTICE_PHRASES } from '../../../shared/ui/phrases/notice-phrases.ts';
import { PHRASES, type Phrase } from '../../../shared/ui/phrases/phrases.ts';
import type { CharacterEntry } from '../../base/picture/character.ts';
import type { DesktopPet } from '../desktop-pet.ts';

const CHARACTERS_PER_PAGE = 6;

/** What the menu needs beyond the pet itself. */
export interface MenuActions {
  listCharacters(): CharacterEntry[];
  changeSetting(key: string, value: string | boolean): void;
  openStudio(): void;
  quit(): void;
}

export interface Entry extends MenuItem {
  /** Returns the page to show next, or nothing to close the menu. */
  choose(): Entry[] | undefined;
}

function opening(label: string, sign: MenuSign, next: () => Entry[]): Entry {
  return { label: Buffer.from(label), sign, choose: next };
}

function doing(label: string, isChosen: boolean, act: () => void): Entry {
  return { label: Buffer.from(label), sign: isChosen ? 'chosen' : 'none', choose: () => void act() };
}

export function mainPage(pet: DesktopPet, actions: MenuActions): Entry[] {
  const { language, doNotDisturb } = pet.settings;
  const say = (phrase: Phrase): string => PHRASES[phrase][language];

  function toggleFollowing(): void {
    pet.setParked(pet.follows);
    if (!pet.settings.follows) actions.changeSetting('follow', true);
  }

  function characterPage(characters: CharacterEntry[], first: number): Entry[] {
    const next = first + CHARACTERS_PER_PAGE;
    const back = (): Entry[] =>
      first > 0 ? characterPage(characters, first - CHARACTERS_PER_PAGE) : mainPage(pet, actions);
    return [
      ...characters
        .slice(first, next)
        .map(({ id, name }) => doing(name, id === pet.character.id, () => actions.changeSetting('character', id))),
      ...(next < characters.length ? [opening(say('more'), 'more', () => characterPage(characters, next))] : []),
      opening(say('back'), 'none', back),
    ];
  }

  return [
    doing(say('feed'), false, () => pet.source.touch('feed')),
    doing(say('play'), false, () => pet.source.touch('play')),
    doing(say('follow'), pet.follows, toggleFollowing),
    opening(say('character'), 'more', () => characterPage(actions.listCharacters(), 0)),
    doing(NOTICE_PHRASES.doNotDisturb[language], doNotDisturb, () =>
      actions.changeSetting('doNotDisturb', !doNotDisturb),
    ),
    doing(say('studio'), false, actions.openStudio),
    doing(say('quit'), false, actions.quit),
  ];
}
