// The pages that list motions whether or not they are loaded.
import type { ComponentChildren, JSX } from 'preact';
import { NONE_MOTION, PROCEDURALS } from '../../../../../shared/spec/motions.ts';
import { MOTION_PHRASES } from '../../../../../shared/ui/phrases/motion-phrases.ts';
import type { MotionEntry } from '../../../../features/motions/scene-state.ts';
import { say } from '../../core/words.ts';
import { importChosen } from '../../import/import-files.ts';
import { clockText, editScene, nameOf, type PanelProps, tune } from '../../state/scene.ts';
import { DeleteButton } from '../../widgets/confirm.tsx';
import { FileButton } from '../../widgets/controls.tsx';
import { type ListedMenuPage, type MenuPage, openPage } from './common/menu-page.ts';
import { Hint, labelFor, type RowProps } from './common/rows.tsx';
import { PROCEDURAL_HINTS, WORDS } from './common/words.ts';
import { detailPage } from './detail/page.tsx';

function LibraryRow(row: RowProps & { note: string; children?: ComponentChildren }): JSX.Element {
  const { view, motion } = row;
  const name = nameOf(view, motion);
  const isLoaded = view.scene.loaded.includes(motion);
  const command = isLoaded ? 'unload' : 'load';
  return (
    <li class="row library-row" data-loaded={isLoaded}>
      <div class="row-main">
        <span class="row-name">{name}</span>
        <small>{row.note}</small>
      </div>
      {row.children}
      <button
        type="button"
        class="button"
        aria-label={labelFor(MOTION_PHRASES[command], name)}
        title={motion === NONE_MOTION ? say(WORDS.alwaysLoaded) : undefined}
        disabled={motion === NONE_MOTION}
        onClick={() => editScene({ do: command, motion })}
      >
        {isLoaded ? say(MOTION_PHRASES.unload) : `+ ${say(MOTION_PHRASES.load)}`}
      </button>
    </li>
  );
}

function DeleteMotion({ id, motion }: MotionEntry): JSX.Element {
  const title = labelFor(WORDS.delete, id);
  const onYes = (): unknown => editScene({ do: 'remove', motion });
  return <DeleteButton title={title} detail={say(WORDS.deletion)} yes={say(WORDS.delete)} onYes={onYes} />;
}

function MotionFiles(panel: PanelProps): JSX.Element {
  return (
    <>
      <ul>
        {panel.view.library.map((entry) => (
          <LibraryRow key={entry.motion} {...panel} motion={entry.motion} note={clockText(entry.lengthMs)}>
            {!entry.isBuiltIn && <DeleteMotion {...entry} />}
          </LibraryRow>
        ))}
      </ul>
      <div class="library-foot">
        <FileButton look="primary" icon="add" accept=".vmd" onFiles={(files) => importChosen(files, 'dance')}>
          {say(WORDS.addFile)}
        </FileButton>
        <small>{say(WORDS.orDrop)}</small>
      </div>
    </>
  );
}

function Procedurals(panel: PanelProps): JSX.Element {
  return (
    <ul>
      {PROCEDURALS.map((name, motion) => (
        <LibraryRow key={name} {...panel} motion={motion} note={say(PROCEDURAL_HINTS[name])} />
      ))}
    </ul>
  );
}

function LayerPicker({ view, character, motion }: RowProps): JSX.Element {
  const others = view.library.filter((entry) => entry.motion !== motion);
  if (others.length === 0) return <Hint>{say(WORDS.noLayers)}</Hint>;

  function pick(layer: number): void {
    tune(character, motion, ({ layers }) => ({ layers: [...layers, { motion: layer, weight: 100, mask: 'upper' }] }));
    openPage.set(detailPage(motion));
  }

  return (
    <>
      <small>{say(WORDS.layerHint)}</small>
      <ul>
        {others.map((entry) => (
          <li key={entry.motion} class="row">
            <button type="button" class="row-main" onClick={() => pick(entry.motion)}>
              <span class="row-name">{entry.id}</span>
              <small>{clockText(entry.lengthMs)}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export const motionFilesPage: ListedMenuPage = { title: WORDS.browse, icon: 'folder', Content: MotionFiles };
export const proceduralsPage: ListedMenuPage = { title: WORDS.procedurals, icon: 'sparkle', Content: Procedurals };

export function layerPickerPage(motion: number): MenuPage {
  return { title: WORDS.addLayer, motion, Content: (panel) => <LayerPicker {...panel} motion={motion} /> };
}
