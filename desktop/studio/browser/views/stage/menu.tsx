import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { menuActionsFor } from '../../../../../shared/motion/rows.ts';
import { isProcedural } from '../../../../../shared/motion/scene.ts';
import { MAX_LAYERS } from '../../../../../shared/spec/motions.ts';
import { MOTION_PHRASES } from '../../../../../shared/ui/phrases/motion-phrases.ts';
import { PHRASES } from '../../../../../shared/ui/phrases/phrases.ts';
import { tuningOf } from '../../../../features/motions/scene-state.ts';
import { useStore } from '../../core/store.ts';
import { type Phrase, say } from '../../core/words.ts';
import { editScene, nameOf, type PanelProps } from '../../state/scene.ts';
import { Button, IconButton } from '../../widgets/controls.tsx';
import { Icon } from '../../widgets/icons.tsx';
import { type ListedMenuPage, type MenuPage, openPage } from './common/menu-page.ts';
import {
  Caption,
  isInUse,
  LoadedSections,
  labelFor,
  Mark,
  type RowProps,
  Section,
  stepBetweenRows,
} from './common/rows.tsx';
import { WORDS } from './common/words.ts';
import { detailPage } from './detail/page.tsx';
import { layerPickerPage } from './library.tsx';
import { LIBRARY_PAGES, MORE_PAGES } from './menu-pages.ts';

function Options({ view: { scene }, character, motion, close }: RowProps & { close(): void }): JSX.Element {
  const option = (label: Phrase, isPossible: boolean, act: () => void): JSX.Element => (
    <Button
      disabled={!isPossible}
      onClick={() => {
        close();
        act();
      }}
    >
      {say(label)}
    </Button>
  );
  const canUnload = menuActionsFor(motion, true).includes('unload');
  const hasRoom = tuningOf(scene, character, motion).layers.length < MAX_LAYERS;
  return (
    <div class="cluster row-options">
      {option(MOTION_PHRASES.setDefault, scene.defaultMotion !== motion, () => editScene({ do: 'default', motion }))}
      {option(MOTION_PHRASES.unload, canUnload, () => editScene({ do: 'unload', motion }))}
      {!isProcedural(motion) && option(WORDS.addLayer, hasRoom, () => openPage.set(layerPickerPage(motion)))}
    </div>
  );
}

function MenuRow(row: RowProps): JSX.Element {
  const { view, motion } = row;
  const [isOpen, setOpen] = useState(false);
  const name = nameOf(view, motion);
  const item = useRef<HTMLLIElement>(null);

  function close(): void {
    item.current?.querySelector<HTMLElement>('[aria-expanded]')?.focus();
    setOpen(false);
  }

  return (
    <li ref={item} class="row" data-in-use={isInUse(row)}>
      <button
        type="button"
        class="icon-button"
        aria-label={labelFor(MOTION_PHRASES.setDefault, name)}
        title={say(MOTION_PHRASES.setDefault)}
        onClick={() => editScene({ do: 'default', motion })}
      >
        <Mark {...row} />
      </button>
      <button type="button" class="row-main" onClick={() => openPage.set(detailPage(motion))}>
        <Caption {...row} />
      </button>
      <IconButton
        icon="gear"
        label={labelFor(WORDS.options, name)}
        isExpanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && <Options {...row} close={close} />}
    </li>
  );
}

function PageRows({ title, pages }: { title: Phrase; pages: ListedMenuPage[] }): JSX.Element {
  return (
    <Section title={title}>
      <ul>
        {pages.map((page) => (
          <li key={page.title.en} class="row">
            <button type="button" class="row-main" onClick={() => openPage.set(page)}>
              <Icon icon={page.icon} />
              <span class="row-name">{say(page.title)}</span>
              <Icon icon="forward" />
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

const closePage = (): void => openPage.set(undefined);

function closeOnEscape({ key, defaultPrevented, isComposing }: KeyboardEvent): void {
  if (key === 'Escape' && !defaultPrevented && !isComposing && !document.querySelector('dialog[open]')) closePage();
}

/** It takes the focus while it is open, and gives it back to whatever opened it. */
function OpenPage({ page, ...panel }: PanelProps & { page: MenuPage }): JSX.Element {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    addEventListener('keydown', closeOnEscape);
    return () => {
      removeEventListener('keydown', closeOnEscape);
      queueMicrotask(() => opener?.focus());
    };
  }, []);
  useLayoutEffect(() => section.current?.focus(), [page.title]);
  return (
    <section
      ref={section}
      class="card panel motion-page"
      tabIndex={-1}
      aria-label={say(page.title)}
      onKeyDown={stepBetweenRows}
    >
      <header>
        <IconButton icon="back" label={say(PHRASES.back)} onClick={closePage} />
        <h2>{say(page.title)}</h2>
      </header>
      <page.Content {...panel} />
    </section>
  );
}

/** What the scene has to offer. */
export function MotionMenu(panel: PanelProps): JSX.Element {
  const page = useStore(openPage);
  const isGone = page?.motion !== undefined && !panel.view.scene.loaded.includes(page.motion);
  useLayoutEffect(() => void (isGone && closePage()), [isGone]);
  return (
    <>
      {page && !isGone && <OpenPage {...panel} page={page} />}
      <section
        class="card panel motion-menu"
        hidden={page && !isGone}
        aria-label={say(MOTION_PHRASES.motionMenu)}
        onKeyDown={stepBetweenRows}
      >
        <header>
          <h2>{say(MOTION_PHRASES.motionMenu)}</h2>
        </header>
        <LoadedSections {...panel} Row={MenuRow} />
        <PageRows title={WORDS.library} pages={LIBRARY_PAGES} />
        <PageRows title={WORDS.more} pages={MORE_PAGES} />
      </section>
    </>
  );
}
