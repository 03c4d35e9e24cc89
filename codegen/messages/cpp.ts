// The device's side of the table of messages.
import { BLANK_LINE } from '../compiler/cpp/header.ts';
import { braces, type Doc, indent, join, NEW_LINE } from '../compiler/cpp/layout.ts';
import { cppNameOf, cppWord } from '../compiler/cpp/names.ts';
import { addedHeader } from '../shared-options.ts';
import { type Message, sentBy } from './read.ts';

const NOT_SENT = [
  'template <MessageKind Kind, Delivery How, typename... Records>',
  'inline constexpr bool kDeviceSends = false;',
];

function cppSent({ kind, delivery, schemas, partial }: Message): Doc {
  const records = schemas.map((each) =>
    partial && each === schemas.at(-1) ? `Partial<${cppNameOf(each)}>` : cppNameOf(each),
  );
  const row = [`MessageKind::${cppWord(kind)}`, `Delivery::${cppWord(delivery)}`, ...records];
  return ['template <>', NEW_LINE, `inline constexpr bool kDeviceSends<${row.join(', ')}> = true;`];
}

function cppCase({ kind, schemas }: Message): Doc {
  const handler = `handlers.on${cppWord(kind).slice(1)}`;
  const records = schemas.map(cppNameOf).join(', ');
  const call = records
    ? `withRecords<${records}>(message, [&](auto&... each) { ${handler}(each...); })`
    : `${handler}()`;
  return [`case MessageKind::${cppWord(kind)}:`, indent(2, NEW_LINE, `return ${call};`)];
}

function cppDispatch(name: string, messages: Message[]): Doc {
  const cases = [...messages.map(cppCase), ['default:', indent(2, NEW_LINE, 'return;')]];
  const head = `void ${name}(Handlers&& handlers, MessageKind kind, std::string_view message) `;
  return ['template <typename Handlers>', NEW_LINE, head, braces([['switch (kind) ', braces(cases)]])];
}

export function cppMessagesHeader(messages: Message[]): string {
  const headers = messages.flatMap(({ schemas }) => schemas.map(({ module }) => module.header));
  const received = sentBy('desktop', messages);
  const connected = received.filter(({ delivery }) => delivery !== 'unconnected');
  const unconnected = received.filter(({ delivery }) => delivery === 'unconnected');
  return addedHeader(
    'the table of messages',
    [
      'What the device may send, and which handler it calls for each message that it receives.',
      'A message that cannot be read comes from a later release, and is skipped.',
    ],
    [...headers, 'generated/protocol/envelope.h', 'runtime/codec.h', 'runtime/partial.h'],
    join(BLANK_LINE, [
      'enum class Delivery : uint8_t { kNumbered, kUnnumbered, kUnconnected };',
      join(NEW_LINE, [...NOT_SENT, ...sentBy('device', messages).map(cppSent)]),
      cppDispatch('dispatch', connected),
      cppDispatch('dispatchUnconnected', unconnected),
    ]),
  );
}
