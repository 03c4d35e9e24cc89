#include "runtime/json_reader.h"

#include "runtime/json_escapes.h"
#include "runtime/utf8.h"

namespace twinpet {
namespace {

using Kind = JsonValue::Kind;

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

bool isHexDigit(char sign) {
  return (sign >= '0' && sign <= '9') || (sign >= 'a' && sign <= 'f') || (sign >= 'A' && sign <= 'F');
}

// The part of `start` that has been read when `rest` is left.
std::string_view readSince(std::string_view start, std::string_view rest) {
  return {start.data(), start.size() - rest.size()};
}

}  // namespace

bool JsonReader::fail() {
  stage_ = Stage::kFailed;
  return false;
}

void JsonReader::skipSpace() {
  while (!rest_.empty() && (rest_[0] == ' ' || rest_[0] == '\n' || rest_[0] == '\r' || rest_[0] == '\t')) {
    rest_.remove_prefix(1);
  }
}

bool JsonReader::take(std::string_view expected) {
  if (rest_.size() < expected.size() || std::string_view(rest_.data(), expected.size()) != expected) return false;
  rest_.remove_prefix(expected.size());
  return true;
}

bool JsonReader::takeAfterSpace(char sign) {
  skipSpace();
  return take({&sign, 1});
}

bool JsonReader::takeDigits() {
  const size_t before = rest_.size();
  while (!rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9') rest_.remove_prefix(1);
  return rest_.size() < before;
}

bool JsonReader::readNumber(JsonValue& value) {
  const std::string_view start = rest_;
  take("-");
  if (!take("0") && !takeDigits()) return false;
  if (take(".") && !takeDigits()) return false;
  if (take("e") || take("E")) {
    if (!take("+")) take("-");
    if (!takeDigits()) return false;
  }
  value = {Kind::kNumber, readSince(start, rest_)};
  return true;
}

// What follows a backslash.
bool JsonReader::takeEscape() {
  const bool isCode = take("u");
  for (int32_t count = isCode ? 4 : 1; count > 0; --count) {
    if (rest_.empty()) return false;
    if (isCode ? !isHexDigit(rest_[0]) : kEscapeLetters.find(rest_[0]) == std::string_view::npos) return false;
    rest_.remove_prefix(1);
  }
  return true;
}

bool JsonReader::readString(JsonValue& value) {
  if (!takeAfterSpace('"')) return false;
  const std::string_view start = rest_;
  while (!rest_.empty() && rest_[0] != '"') {
    const char byte = rest_[0];
    rest_.remove_prefix(1);
    if (static_cast<uint8_t>(byte) < ' ' || (byte == '\\' && !takeEscape())) return false;
  }
  value = {Kind::kString, readSince(start, rest_)};
  return take("\"") && isUtf8(value.text);
}

bool JsonReader::readKey(JsonValue& key) { return readString(key) && takeAfterSpace(':'); }

bool JsonReader::readScalar(JsonValue& value) {
  skipSpace();
  if (rest_.empty()) return false;
  switch (rest_[0]) {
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
    if (opensObject || take("[")) {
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
    if (needsComma && !take(",")) return false;
    if ((objects & 1) != 0 && !readKey(skipped)) return false;
  }
}

bool JsonReader::readValue(JsonValue& value) {
  skipSpace();
  if (rest_.empty() || (rest_[0] != '{' && rest_[0] != '[')) return readScalar(value);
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
    stage_ = rest_.empty() ? Stage::kDone : Stage::kFailed;
    return false;
  }
  return ((isFirst || take(",")) && readKey(key) && readValue(value)) || fail();
}

JsonValue JsonReader::readTyped(std::string_view text) {
  JsonReader reader(text, 1);
  JsonValue value;
  const bool isScalar = reader.readScalar(value) && reader.rest_.empty() && value.kind != Kind::kNull;
  return isScalar ? value : JsonValue{Kind::kTyped, text};
}

}  // namespace twinpet
