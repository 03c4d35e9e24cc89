#pragma once

#include <string_view>

#include "runtime/text.h"
#include "runtime/writer.h"

namespace twinpet::app {

// The two copies of one stored JSON object. They are written in turn, so a power cut can damage only the older one.
// All records share one buffer: a text is good until the next call on any of them.
class RecordCopies {
 public:
  static constexpr int32_t kVersion = 1;

  struct Copy {
    bool exists;
    bool isWellFormed;
    bool isFromNewerVersion;
    int32_t count;
    std::string_view text;
  };

  // A name has at most 13 letters.
  constexpr explicit RecordCopies(std::string_view name) : name_(name) {}

  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] Copy read(int32_t index) const;
  // Says which copy the next write must spare.
  void keep(int32_t index, int32_t count);

  // The start of a text for `write`. Members are added with a comma before each.
  static Writer begin();
  // Ends the text, and stores it in place of the older copy.
  bool write(Writer& text);

 private:
  [[nodiscard]] Text<15> nameOfCopy(int32_t index) const;

  std::string_view name_;
  int32_t newest_ = 1;
  int32_t count_ = 0;
};

}  // namespace twinpet::app
