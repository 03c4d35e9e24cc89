#pragma once

#include "runtime/json_escapes.h"
#include "runtime/json_value.h"
#include "runtime/utf8.h"

namespace twinpet {

// The limits of shared/runtime/json.ts, which explains them.
inline constexpr int32_t kMaxJsonBytes = 1460;
inline constexpr int32_t kMaxJsonDepth = 8;

// Reads the members of one JSON object, or the items of an array in one. For any input at all:
//  1. It reads no byte outside the input, and allocates nothing.
//  2. It does not recurse, and takes time in proportion to the input's length.
//  3. It accepts just what RFC 8259 does, in UTF-8 with or without a byte order mark, up to a depth of at most 32.
class JsonReader {
 public:
  JsonReader(std::string_view input, int32_t maxDepth)
      : at_(input.data()), end_(input.data() + input.size()), maxDepth_(maxDepth) {}

  // False at the end of the object, or at the first fault.
  bool nextMember(JsonValue& key, JsonValue& value);
  // Once `nextMember` is false: whether the input was one object and nothing else.
  [[nodiscard]] bool wasWellFormed() const { return stage_ == Stage::kDone; }

  // False after the last item. The input must be the text of a `kArray`, which is known to be well formed.
  bool nextItem(JsonValue& item);

  // A number, `true` or `false` if the text is one, and otherwise the text as typed.
  static JsonValue readTyped(std::string_view text);

 private:
  using Kind = JsonValue::Kind;
  enum class Stage : uint8_t { kStart, kInside, kDone, kFailed };

  static constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

  static bool isHexDigit(char sign) {
    return isDigit(sign) || (sign >= 'a' && sign <= 'f') || (sign >= 'A' && sign <= 'F');
  }

  static bool isSpace(char sign) { return sign == ' ' || sign == '\n' || sign == '\r' || sign == '\t'; }

  // ASCII that stands for itself in a string.
  static bool isPlain(char sign) {
    return static_cast<uint8_t>(sign) >= ' ' && static_cast<uint8_t>(sign) < 0x80 && sign != '"' && sign != '\\';
  }

  // On a pointer of its own, which stays in a register: for all the compiler knows, `at_` could be among the bytes.
  template <bool (*Holds)(char)>
  static const char* skipWhile(const char* at, const char* end) {
    while (at != end && Holds(*at)) ++at;
    return at;
  }

  // A zero at the end, since JSON allows one nowhere.
  [[nodiscard]] char peek() const { return at_ == end_ ? '\0' : *at_; }
  [[nodiscard]] std::string_view readSince(const char* start) const {
    return {start, static_cast<size_t>(at_ - start)};
  }

  bool fail();
  void skipSpace();
  bool take(char sign);
  bool take(std::string_view expected);
  bool takeAfterSpace(char sign);
  bool takeDigits();
  bool takeEscape();
  bool readNumber(JsonValue& value);
  bool readOddString(const char* start, JsonValue& value);
  bool readString(JsonValue& value);
  bool readKey(JsonValue& key);
  bool readScalar(JsonValue& value);
  bool skipNested();
  bool readValue(JsonValue& value);

  const char* at_;
  const char* end_;
  int32_t maxDepth_;
  Stage stage_ = Stage::kStart;
};

inline bool JsonReader::fail() {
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

inline bool JsonReader::take(std::string_view expected) {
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
  at_ = skipWhile<isDigit>(at_, end_);
  return at_ != start;
}

inline bool JsonReader::readNumber(JsonValue& value) {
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
inline bool JsonReader::takeEscape() {
  const bool isCode = take('u');
  for (int32_t count = isCode ? 4 : 1; count > 0; --count) {
    if (isCode ? !isHexDigit(peek()) : kEscapeLetters.find(peek()) == std::string_view::npos) return false;
    ++at_;
  }
  return true;
}

// The rest of a string that is not all plain.
inline bool JsonReader::readOddString(const char* start, JsonValue& value) {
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
  at_ = skipWhile<isPlain>(at_, end_);
  value = {Kind::kText, readSince(start)};
  return take('"') || readOddString(start, value);
}

inline bool JsonReader::readKey(JsonValue& key) { return readString(key) && takeAfterSpace(':'); }

inline bool JsonReader::readScalar(JsonValue& value) {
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
inline bool JsonReader::skipNested() {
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

inline bool JsonReader::readValue(JsonValue& value) {
  skipSpace();
  if (peek() != '{' && peek() != '[') return readScalar(value);
  const char* start = at_;
  if (!skipNested()) return false;
  value = {*start == '{' ? Kind::kObject : Kind::kArray, readSince(start)};
  return true;
}

inline bool JsonReader::nextItem(JsonValue& item) {
  return (take('[') || takeAfterSpace(',')) && !takeAfterSpace(']') && readValue(item);
}

inline bool JsonReader::nextMember(JsonValue& key, JsonValue& value) {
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

inline JsonValue JsonReader::readTyped(std::string_view text) {
  JsonReader reader(text, 1);
  JsonValue value;
  const bool isScalar = reader.readScalar(value) && reader.at_ == reader.end_ && value.kind != Kind::kNull;
  return isScalar ? value : JsonValue{Kind::kText, text};
}

}  // namespace twinpet
