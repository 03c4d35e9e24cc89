// Any text, read as every schema.
#include "fuzz/fuzz.h"
#include "generated/schemas.h"
#include "runtime/codec.h"

namespace twinpet::fuzz {
namespace {

template <typename Record>
void recode(std::string_view bytes, Record record) {
  EncodingBuffer<Record> first;
  EncodingBuffer<Record> second;
  const std::string_view untouched = encode(record, first);
  if (decode(bytes, record) != Decoding::kOk) {
    expect(encode(record, second) == untouched, "what is refused changes nothing");
    return;
  }
  const std::string_view written = encode(record, first);
  Record again{};
  expect(decode(written, again) == Decoding::kOk, "what is written can be read");
  expect(encode(again, second) == written, "what is written is read as the same");
}

}  // namespace

// The first byte chooses the schema.
void fuzzJson(std::string_view bytes) {
  Input input(bytes);
  int32_t skip = input.takeBelow(kSchemaCount);
  forEachSchema([&](auto record) {
    if (skip-- == 0) recode(input.rest(), record);
  });
}

}  // namespace twinpet::fuzz
