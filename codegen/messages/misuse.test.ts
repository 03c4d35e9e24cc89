// Each language compiles one file of right and wrong uses of the table, and must blame exactly the wrong lines.
import { join } from 'node:path';
import { Project } from 'ts-morph';
import { expect, test } from 'vitest';
import { compileToWasm } from '../../desktop/device/wasm/compile.ts';
import { filesOf, ROOT } from '../testing/projects.ts';

const FIRMWARE = filesOf(join(ROOT, 'firmware'), 'app', 'generated', 'runtime');

function expectBlamed(source, lineNumbers) {
  const lines = source.split('\n');
  const blamed = lines.filter((_, index) => lineNumbers.includes(index + 1));
  expect(blamed).toEqual(lines.filter((line) => line.includes('// wrong')));
}

test('in TypeScript, a message with the wrong schema, or from the wrong end, does not compile', () => {
  const source = `import type { DeviceLink } from './device/link/device-link.ts';
    import type { AnswerMessage } from './generated/answer-message.ts';
    import type { CardMessage } from './generated/card-message.ts';
    declare const link: DeviceLink, card: CardMessage, answer: AnswerMessage;
    link.send('card', card);
    link.send('card', answer); // wrong schema
    link.send('growth', card); // wrong schema, though it has the one key of the right one
    link.send('card', '{"id":1}'); // wrong type
    link.send('answer', answer); // wrong end
    link.send('ping'); // wrong delivery
    link.on('answer', (heard: AnswerMessage) => heard);
    link.on('answer', (heard: CardMessage) => heard); // wrong schema
    link.on('card', (heard: CardMessage) => heard); // wrong end`;
  const project = new Project({ tsConfigFilePath: join(ROOT, 'tsconfig.json'), skipAddingFilesFromTsConfig: true });
  const file = project.createSourceFile(join(ROOT, 'desktop/misuse.ts'), source);
  const errors = project.getLanguageService().compilerObject.getSemanticDiagnostics(file.getFilePath());
  expectBlamed(
    source,
    errors.map(({ start }) => file.getLineAndColumnAtPos(start).line),
  );
});

test('nor does it in C++, and nor does a missing handler', async () => {
  const source = `#include "app/link/outbox.h"
    using namespace twinpet;
    struct Lacking {
      void onHello(const Greeting&) {}
      void onConnect(const Greeting&) {}
    };
    struct Whole : Lacking { void onPair(const PairMessage&) {} };
    struct Mistaken : Lacking { void onPair(const Greeting&) {} };
    void use(app::Outbox& outbox, app::Outgoing& outgoing, MessageKind kind) {
      outbox.post<MessageKind::kAnswer>(AnswerMessage{});
      outbox.post<MessageKind::kAnswer>(DismissMessage{}); // wrong schema
      outbox.post<MessageKind::kCard>(CardMessage{}); // wrong end
      outbox.post<MessageKind::kPing>(); // wrong delivery
      outgoing.write<MessageKind::kOffer>(Greeting{});
      outgoing.write<MessageKind::kHello>(Greeting{}); // wrong end
      dispatchUnconnected(Whole{}, kind, "");
      dispatchUnconnected(Lacking{}, kind, ""); // wrong: no handler
      dispatchUnconnected(Mistaken{}, kind, ""); // wrong schema
    }`;
  const headers = Object.entries(FIRMWARE).filter(([path]) => path.endsWith('.h'));
  const { message } = await compileToWasm(new Map([...headers, ['misuse.cpp', source]]), '-O0').catch((error) => error);
  const blames = message.matchAll(/misuse\.cpp:(\d+):\d+: (error|note: in instantiation)/g);
  expectBlamed(
    source,
    [...blames].map(([, line]) => Number(line)),
  );
});
