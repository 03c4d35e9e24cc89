#pragma once

#include "app/storage/record_copies.h"
#include "app/storage/record_fields.h"

namespace twinpet::app {

enum class Saving : uint8_t { kSaved, kUnchanged, kRefused, kNewerVersion };

constexpr bool isKept(Saving saving) { return saving == Saving::kSaved || saving == Saving::kUnchanged; }

// Keeps a record of any schema in the board's storage. The keys `version` and `count` are its own.
template <typename Record>
class Stored {
 public:
  constexpr explicit Stored(std::string_view name) : copies_(name) {}

  // Takes the newest copy that can be read. With none, `record` and the storage are left as they are.
  void load(Record& record, Writer& log) {
    int32_t stored = 0;
    int32_t readable = 0;
    int32_t newestCount = -1;
    bool doCopiesAgree = false;
    for (int32_t index = 0; index < 2; ++index) {
      const RecordCopies::Copy copy = copies_.read(index);
      if (copy.exists) ++stored;
      isFromNewerVersion_ = isFromNewerVersion_ || copy.isFromNewerVersion;
      Record found{};
      if (!copy.isWellFormed || !(readKnownFields(copy.text, found) || copy.isFromNewerVersion)) continue;
      doCopiesAgree = ++readable == 2 && isSameRecord(found, record);
      if (copy.count <= newestCount) continue;
      newestCount = copy.count;
      copies_.keep(index, copy.count);
      record = found;
    }

    if (isFromNewerVersion_) {
      log.put("warning: the stored ").put(copies_.name()).put(" came from newer firmware and will not be changed\n");
    } else if (stored > 0 && readable == 0) {
      log.put("error: the stored ").put(copies_.name()).put(" cannot be read; using the defaults\n");
    } else if (stored == 2 && !doCopiesAgree && hasSecretField(record)) {
      // A save was cut short, and the other copy may hold a secret that was to be forgotten.
      write(record);
    }
  }

  [[nodiscard]] bool isFromNewerVersion() const { return isFromNewerVersion_; }

  // `record` is what was loaded or last saved. It becomes `changed` only once that is stored.
  Saving save(Record& record, const Record& changed) {
    if (isSameRecord(record, changed)) return Saving::kUnchanged;
    if (isFromNewerVersion_) return Saving::kNewerVersion;
    if (!write(changed)) return Saving::kRefused;
    record = changed;
    // No former secret may stay behind in the older copy.
    if (hasSecretField(record)) write(record);
    return Saving::kSaved;
  }

  // For a record with no secret, of which no copy is kept in memory.
  bool replace(const Record& record) { return !isFromNewerVersion_ && write(record); }

  // Empties both copies, whichever version wrote them.
  bool erase(Record& record) {
    for (int32_t index = 0; index < 2; ++index) {
      Writer text = RecordCopies::begin();
      if (!copies_.write(text)) return false;
      record = Record{};
    }
    isFromNewerVersion_ = false;
    return true;
  }

 private:
  static constexpr int32_t kStampBytes = 32;
  static_assert(Schema<Record>::kLongestBytes + kStampBytes <= kMaxJsonBytes);

  bool write(const Record& record) {
    Writer text = RecordCopies::begin();
    writeMembers(text, record);
    return copies_.write(text);
  }

  RecordCopies copies_;
  bool isFromNewerVersion_ = false;
};

}  // namespace twinpet::app
