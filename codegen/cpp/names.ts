import type { Declaration } from '../model.ts';

const KEYWORDS = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t class compl
  concept const const_cast consteval constexpr constinit continue decltype default delete do double dynamic_cast else enum
  explicit export extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr
  operator or or_eq private protected public register reinterpret_cast requires return short signed sizeof static
  static_assert static_cast struct switch template this thread_local throw true try typedef typeid typename typeof union
  unsigned using virtual void volatile wchar_t while xor xor_eq`;

/** Those of Arduino and the C library that are not all capitals. No generated name is, beyond a single letter. */
const MACROS = `abs assert bit bitClear bitRead bitSet bitToggle bitWrite cli constrain degrees errno highByte interrupts likely
  linux lowByte major max min minor noInterrupts offsetof radians round sei Serial Serial0 sq stderr stdin stdout unix
  unlikely word F`;

const RUNTIME = `absOf Array decode div encode EnumMap everyWord isqrt List maxOf minOf mulShift nameOf parseWord Predicate recordOf
  Schema Span std Text unreachable visitMembers Words wrapAdd wrapMul`;

const TAKEN = new Set([KEYWORDS, MACROS, RUNTIME].flatMap((names) => names.split(/\s+/)));

/** A function, type, variable or member keeps its name, unless C++ or a macro could claim it. */
export function cppName(name: string): string {
  const couldBeMacro = name.length > 1 && name === name.toUpperCase();
  return TAKEN.has(name) || couldBeMacro ? `${name}_` : name;
}

/** `WAKE_MS` becomes `kWakeMs` and `partly cloudy` becomes `kPartlyCloudy`, which no macro is called. */
export function cppWord(word: string): string {
  const parts = word.split(/[^A-Za-z\d]+/).map((part) => (part === part.toUpperCase() ? part.toLowerCase() : part));
  return `k${parts.map((part) => part.charAt(0).toUpperCase() + part.slice(1)).join('')}`;
}

export function cppNameOf(declaration: Declaration): string {
  return declaration.kind === 'constant' ? cppWord(declaration.name) : cppName(declaration.name);
}

/** Control characters are written in octal, because a hex escape would swallow the digits after it. */
export function cppString(text: string): string {
  const escaped = (sign: string): string =>
    sign === '"' || sign === '\\' ? `\\${sign}` : `\\${sign.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return `"${text.replace(/["\\]|[^ -\u{10ffff}]|(?<=\?)\?/gu, escaped)}"`;
}
