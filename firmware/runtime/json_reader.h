#pragma once

#include "runtime/json_value.h"

namespace twinpet {

// Reads the members of one JSON object. For any input at all:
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

  // A number, `true` or `false` if the text is one, and otherwise the text as typed.
  static JsonValue readTyped(std::string_view text);

 private:
  enum class Stage : uint8_t { kStart, kInside, kDone, kFailed };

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

}  // namespace twinpet
