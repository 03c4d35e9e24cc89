import type { JSX } from 'preact';
import { useStore } from '../../../core/store.ts';
import { say } from '../../../core/words.ts';
import { importChosen } from '../../../import/import-files.ts';
import { describe, isFault, lastImport } from '../../../import/report.ts';
import { WORDS } from '../../../import/words.ts';
import { FileButton } from '../../../widgets/controls.tsx';
import type { ListedMenuPage } from '../common/menu-page.ts';
import { Section } from '../common/rows.tsx';

function Import(): JSX.Element {
  const imported = useStore(lastImport);
  return (
    <>
      <small>{say(WORDS.importHint)}</small>
      <div class="library-foot">
        <FileButton look="primary" icon="import" onFiles={importChosen}>
          {say(WORDS.chooseFiles)}
        </FileButton>
      </div>
      {imported.length > 0 && (
        <Section title={WORDS.imported}>
          <ul class="imported">
            {imported.map((each) => (
              <li key={each} data-fault={isFault(each)}>
                {each.name}
                <small>{describe(each)}</small>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

export const importPage: ListedMenuPage = { title: WORDS.import, icon: 'import', Content: Import };
