import type { JSX } from 'preact';
import type { ListedPage } from '../../motions/page.ts';
import { Section } from '../../motions/rows.tsx';
import { FileButton } from '../../shell/controls.tsx';
import { useStore } from '../../shell/store.ts';
import { say } from '../../shell/words.ts';
import { importChosen } from './import-files.ts';
import { describe, isFault, lastImport } from './report.ts';
import { WORDS } from './words.ts';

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

export const importPage: ListedPage = { title: WORDS.import, icon: 'import', Content: Import };
