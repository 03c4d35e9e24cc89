#include "runtime/json_reader.h"

#include "runtime/json_escapes.h"
#include "runtime/utf8.h"

namespace twinpet {
namespace {

using Kind = JsonValue::Kind;

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

bool isHexDigit(char sign) { return isDigit(sign) || (sign >= 'a' && sign <= 'f') || (sign >= 'A' && sign <= 'F'); }

bool isSpace(char sign) { return sign == ' ' || sign == '\n' || sign == '\r' || sign == '\t'; }

// ASCII that stands for itself in a string.
bool isPlain(char sign) {
  return static_cast<uint8_t>(sign) >= ' ' && static_cast<uint8_t>(sign) < 0x80 && sign != '"' && sign != '\\';
}

// On a pointer of its own, which stays in a register: for all that the compiler knows, `at_` could be among the bytes.
template <typename Test>
const char* skipWhile(const char* at, const char* end, Test holds) {
  while (at != end && holds(*at)) ++at;
  return at;
}

}  // namespace

bool JsonReader::fail() {
  stage_ = Stage::kFailed;
  return false;
}

inline void JsonReader::skipSpace() {
  while (isSpace(peek())) ++at_;
}

inline bool JsonReader::take(char sign) {
  if (peek() != sign) return false;
  ++at_;
  return true;
}

bool JsonReader::take(std::string_view expected) {
  if (static_cast<size_t>(end_ - at_) < expected.size() || std::string_view(at_, expected.size()) != expected)
    return false;
  at_ += expected.size();
  return true;
}

inline bool JsonReader::takeAfterSpace(char sign) {
  if (take(sign)) return true;
  skipSpace();
  return take(sign);
}

inline bool JsonReader::takeDigits() {
  const char* start = at_;
  at_ = skipWhile(at_, end_, isDigit);
  return at_ != start;
}

bool JsonReader::readNumber(JsonValue& value) {
  const char* start = at_;
  take('-');
  if (!take('0') && !takeDigits()) return false;
  if (take('.') && !takeDigits()) return false;
  if (take('e') || take('E')) {
    if (!take('+')) take('-');
    if (!takeDigits()) return false;
  }
  value = {Kind::kNumber, readSince(start)};
  return true;
}

// What follows a backslash.
bool JsonReader::takeEscape() {
  const bool isCode = take('u');
  for (int32_t count = isCode ? 4 : 1; count > 0; --count) {
    if (isCode ? !isHexDigit(peek()) : kEscapeLetters.find(peek()) == std::string_view::npos) return false;
    ++at_;
  }
  return true;
}

// The rest of a string that is not all plain.
bool JsonReader::readOddString(const char* start, JsonValue& value) {
  while (peek() != '"') {
    if (static_cast<uint8_t>(peek()) < ' ' || (*at_++ == '\\' && !takeEscape())) return false;
  }
  const std::string_view text = readSince(start);
  value = {text.find('\\') == std::string_view::npos ? Kind::kText : Kind::kEscapedText, text};
  return take('"') && isUtf8(text);
}

inline bool JsonReader::readString(JsonValue& value) {
  if (!takeAfterSpace('"')) return false;
  const char* start = at_;
  at_ = skipWhile(at_, end_, isPlain);
  value = {Kind::kText, readSince(start)};
  return take('"') || readOddString(start, value);
}

inline bool JsonReader::readKey(JsonValue& key) { return readString(key) && takeAfterSpace(':'); }

bool JsonReader::readScalar(JsonValue& value) {
  skipSpace();
  switch (peek()) {
    case '"':
      return readString(value);
    case 't':
      value = {Kind::kTrue, {}};
      return take("true");
    case 'f':
      value = {Kind::kFalse, {}};
      return take("false");
    case 'n':
      value = {Kind::kNull, {}};
      return take("null");
    default:
      return readNumber(value);
  }
}

// Checks an object or an array, and skips it. One bit for each open level says whether that is an object.
bool JsonReader::skipNested() {
  uint32_t objects = 0;
  int32_t depth = 0;
  JsonValue skipped;
  while (true) {
    const bool opensObject = takeAfterSpace('{');
    bool needsComma = true;
    if (opensObject || take('[')) {
      // The members' own object is a level too.
      if (++depth >= maxDepth_) return false;
      objects = (objects << 1) | (opensObject ? 1 : 0);
      needsComma = false;
    } else if (!readScalar(skipped)) {
      return false;
    }
    while (takeAfterSpace((objects & 1) != 0 ? '}' : ']')) {
      if (--depth == 0) return true;
      objects >>= 1;
      needsComma = true;
    }
    if (needsComma && !take(',')) return false;
    if ((objects & 1) != 0 && !readKey(skipped)) return false;
  }
}

bool JsonReader::readValue(JsonValue& value) {
  skipSpace();
  if (peek() != '{' && peek() != '[') return readScalar(value);
  value = {Kind::kNested, {}};
  return skipNested();
}

bool JsonReader::nextMember(JsonValue& key, JsonValue& value) {
  if (stage_ == Stage::kDone || stage_ == Stage::kFailed) return false;
  const bool isFirst = stage_ == Stage::kStart;
  stage_ = Stage::kInside;
  if (isFirst) take(kByteOrderMark);
  if (isFirst && !takeAfterSpace('{')) return fail();
  if (takeAfterSpace('}')) {
    skipSpace();
    stage_ = at_ == end_ ? Stage::kDone : Stage::kFailed;
    return false;
  }
  return ((isFirst || take(',')) && readKey(key) && readValue(value)) || fail();
}

JsonValue JsonReader::readTyped(std::string_view text) {
  JsonReader reader(text, 1);
  JsonValue value;
  const bool isScalar = reader.readScalar(value) && reader.at_ == reader.end_ && value.kind != Kind::kNull;
  return isScalar ? value : JsonValue{Kind::kText, text};
}

}  // namespace twinpet
