import { checkReleasedWire, RELEASED_WIRE_FILE, readReleasedWire, releasedWireText } from './check/released-wire.ts';
import { checkStates } from './check/states.ts';
import { compile, headersOf } from './compiler/compile.ts';
import { declarationsOf, isSchema } from './compiler/model.ts';
import { Sources } from './compiler/read/project.ts';
import { type Refusal, refuseAny } from './compiler/refusal.ts';
import { galleryFiles } from './docs/gallery.ts';
import { docTables, fillTables } from './docs/tables.ts';
import { fontFiles } from './font/font-files.ts';
import { cppMessagesHeader } from './messages/cpp.ts';
import { readMessages } from './messages/read.ts';
import { checkReleasedMessages, releasedMessageOf } from './messages/released.ts';
import { typescriptMessages } from './messages/typescript.ts';
import type { Output } from './output.ts';
import { cppMembersHeader, MEMBERS_HEADER } from './probe/members.ts';
import { cppSchemasHeader, SCHEMAS_HEADER } from './probe/schemas.ts';
import { sharedOptions } from './shared-options.ts';
import { CHECKSUMS_FILE, checksumsOf, filesUnder, readText } from './sources.ts';
import { codecFileName, typescriptCodec, typescriptSchemas } from './typescript/codec.ts';
import { typescriptWords } from './typescript/words.ts';

export { stalePaths, write } from './output.ts';

/** Folders that hold nothing but generated files. */
const GENERATED_FOLDERS = ['firmware/generated', 'desktop/generated', 'docs/generated'];

/** Missing art is also a type error, but only the check of the states can name the character, so that one goes first. */
function faultsOf(sources: Sources): Refusal[] {
  const typeErrors = sources.typeErrors();
  try {
    return [...checkStates(sources), ...typeErrors];
  } catch (error) {
    if (typeErrors.length > 0) return typeErrors;
    throw error;
  }
}

/** Works out every generated file, and writes none. With `release`, that includes the record of the wire format. */
export function generate(root: string, { release = false, sources = new Sources(sharedOptions(root)) } = {}): Output {
  refuseAny(sources.foreignImports());
  refuseAny(faultsOf(sources));
  const modules = compile(sources);
  const schemas = declarationsOf(modules).filter(isSchema);
  const messages = readMessages(sources, schemas);
  const released = readReleasedWire(root);
  refuseAny([
    ...checkReleasedWire(released.schemas, schemas, sources),
    ...checkReleasedMessages(released.messages, messages),
  ]);

  const added: Output = new Map([
    ...fontFiles(root),
    [`firmware/${MEMBERS_HEADER}`, cppMembersHeader(modules)],
    [`firmware/${SCHEMAS_HEADER}`, cppSchemasHeader(modules)],
    ['firmware/generated/messages.h', cppMessagesHeader(messages)],
  ]);
  const taken = [...added.keys()].map((path) => path.replace('firmware/', ''));
  const headers = headersOf(modules, sources.options, taken);
  const tables = docTables(modules, messages, sources);
  const pages = filesUnder(root, 'docs').filter((path) => path.endsWith('.md'));
  const output: Output = new Map<string, string | undefined>([
    ...GENERATED_FOLDERS.flatMap((folder) => filesUnder(root, folder)).map((path) => [path, undefined] as const),
    ...[...headers].map(([path, text]) => [`firmware/${path}`, text] as const),
    ...added,
    ...galleryFiles(sources),
    [CHECKSUMS_FILE, checksumsOf(root)],
    ['desktop/generated/words.ts', typescriptWords(modules)],
    ['desktop/generated/schemas.ts', typescriptSchemas(schemas)],
    ['desktop/generated/messages.ts', typescriptMessages(messages)],
    ...schemas.map((schema) => [`desktop/generated/${codecFileName(schema)}`, typescriptCodec(schema)] as const),
    ...pages.map((path) => [path, fillTables(readText(root, path) ?? '', tables)] as const),
  ]);
  if (release) output.set(RELEASED_WIRE_FILE, releasedWireText(schemas, messages.map(releasedMessageOf)));
  return output;
}

export function reportOf(updated: string[]): string {
  return updated.map((path) => `Updated ${path}`).join('\n') || 'The generated files are up to date.';
}
