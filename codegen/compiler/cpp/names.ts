import type { Declaration, Member } from '../model.ts';

const KEYWORDS = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t class compl
  concept const const_cast consteval constexpr constinit continue decltype default delete do double dynamic_cast else enum
  explicit export extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr
  operator or or_eq private protected public register reinterpret_cast requires return short signed sizeof static
  static_assert static_cast struct switch template this thread_local throw true try typedef typeid typename typeof union
  unsigned using virtual void volatile wchar_t while xor xor_eq`;

/** Those of Arduino and the C library that are not all capitals. No generated name is, beyond a single letter. */
const MACROS = `_abs _max _min _round abs alloca assert bit bitClear bitRead bitSet bitToggle bitWrite cli constrain degrees errno
  highByte howmany i386 interrupts likely linux lowByte major max min minor noInterrupts offsetof radians round sei Serial
  Serial0 setjmp sq stderr stdin stdout unix unlikely word F`;

/** What the runtime declares for generated code, and the parameters of generated templates. */
const RUNTIME = `absOf appendParts appendString Array bytesIn bytesOf ChoiceField continuesCharacter decode div
  encode EnumMap everyWord FieldHead FlagField isqrt js kWordCount List maxOf minOf mulShift N nameOf
  NumberField OptionalRef Outside parseWord Partial Predicate Presence Record recordOf refTo require Schema Span std takeUntil Text TextField
  textOf TextPart unconst unreachable Visit withRecords wordOf Words wrapAdd wrapMul`;

/** What else comes with the runtime's codec.h. */
const CODEC = `codec_detail Decoding EncodingBuffer escapedBytesIn findChoice isDigit isSurrogate isUtf8 JsonReader JsonValue
  kEscapedBytes kEscapeLetters kHexDigits kHoldsFields kMaxJsonBytes kMaxJsonDepth kReplacementCharacter ListField NameBuffer
  needsEscape ObjectField putCharacter readField Reading readInPlace readMembers ScaledNumber scaleNumber unescape writeField
  writeKey writeMember writeMembers Writer`;

/** Function templates of the standard library whose names a program might also choose. */
const STANDARD = `addressof advance apply begin cbegin cend clamp copy count crbegin crend cref data distance empty end equal
  exchange fill find forward generate get includes invoke iota launder merge mismatch move next partition prev rbegin reduce ref
  remove rend replace reverse rotate sample search shuffle size sort ssize swap tie transform unique visit`;

/** C++ also looks for a function among those of its arguments' types, and may like one of `std` better. */
export function isStandardName(name: string): boolean {
  return STANDARD.split(/\s+/).includes(name);
}

const TAKEN = new Set([KEYWORDS, MACROS, RUNTIME, CODEC].flatMap((names) => names.split(/\s+/)));

/**
 * A function, variable or member keeps its name, unless C++ or a macro could claim it, or it looks like a type or a
 * constant and so could hide one.
 */
export function cppName(name: string): string {
  return TAKEN.has(name) || /^[A-Z]|^k[A-Z\d]|_t$/.test(name) ? `${name}_` : name;
}

/** Whether C++ takes this as a namespace of our own, such as `shop` or `acme::shop`. */
export function isNamespace(name: string): boolean {
  const taken = `${KEYWORDS} ${MACROS} main std`.split(/\s+/);
  return name.split('::').every((part) => /^[A-Za-z]\w*$/.test(part) && !taken.includes(part));
}

export function cppMemberName({ name, isPrivate }: Member): string {
  return isPrivate ? `${name}_` : cppName(name);
}

/** `WAKE_MS` becomes `kWakeMs` and `partly cloudy` becomes `kPartlyCloudy`, which no macro is called. */
export function cppWord(word: string): string {
  const parts = word.split(/[^A-Za-z\d]+/).map((part) => (part === part.toUpperCase() ? part.toLowerCase() : part));
  return `k${parts.map((part) => part.charAt(0).toUpperCase() + part.slice(1)).join('')}`;
}

export function cppNameOf({ kind, name }: Declaration): string {
  if (kind === 'function') return cppName(name);
  if (kind === 'constant') return TAKEN.has(cppWord(name)) ? `${cppWord(name)}Value` : cppWord(name);
  const couldBeMacro = name.length > 1 && name === name.toUpperCase();
  return TAKEN.has(name) || couldBeMacro ? `${name}Type` : name;
}

/** Control characters are written in octal, because a hex escape would swallow the digits after it. */
export function cppString(text: string): string {
  const escaped = (sign: string): string =>
    sign === '"' || sign === '\\' ? `\\${sign}` : `\\${sign.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return `"${text.replace(/["\\]|[^ -\u{10ffff}]|(?<=\?)\?/gu, escaped)}"`;
}
