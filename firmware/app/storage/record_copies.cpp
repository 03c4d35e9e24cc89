#include "app/storage/record_copies.h"

#include "app/board.h"
#include "generated/spec/limits.h"
#include "runtime/field_codec.h"
#include "runtime/json_reader.h"

namespace twinpet::app {
namespace {

constexpr NumberField kRecordStamp = {{"", Presence::kMayMiss}, 0, kLargestInteger - 2, 0, Outside::kClamp};

// Too large for the stack.
Array<char, kMaxJsonBytes> recordBuffer;

}  // namespace

RecordCopies::Copy RecordCopies::read(int32_t index) const {
  const int32_t length = board::loadRecord(nameOfCopy(index).cString(), recordBuffer);
  Copy copy{};
  copy.exists = length > 0;
  // This version writes nothing so long.
  copy.isFromNewerVersion = length > recordBuffer.length();
  if (!copy.exists || copy.isFromNewerVersion) return copy;

  copy.text = {recordBuffer.begin(), static_cast<size_t>(length)};
  JsonReader reader(copy.text, kMaxJsonDepth);
  JsonValue key;
  JsonValue value;
  int32_t version = 0;
  while (reader.nextMember(key, value)) {
    if (key.text == "version") readField(value, kRecordStamp, version);
    if (key.text == "count") readField(value, kRecordStamp, copy.count);
  }
  copy.isWellFormed = reader.wasWellFormed();
  copy.isFromNewerVersion = copy.isWellFormed && version > kVersion;
  return copy;
}

void RecordCopies::keep(int32_t index, int32_t count) {
  newest_ = index;
  count_ = count;
}

Writer RecordCopies::begin() {
  Writer text(recordBuffer);
  text.put("{\"version\":").putNumber(kVersion);
  return text;
}

bool RecordCopies::write(Writer& text) {
  // The count goes last, so that a new beginning on an old end never passes for the newest copy.
  text.put(",\"count\":").putNumber(count_ + 1).put('}');
  if (!board::saveRecord(nameOfCopy(1 - newest_).cString(), text.text())) return false;
  keep(1 - newest_, count_ + 1);
  return true;
}

Text<15> RecordCopies::nameOfCopy(int32_t index) const {
  Text<15> name(name_);
  if (index == 1) name.append("-b");
  return name;
}

}  // namespace twinpet::app
