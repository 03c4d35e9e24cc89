#pragma once

#include "app/board.h"
#include "app/storage/stored.h"
#include "generated/protocol/edits.h"
#include "generated/spec/limits.h"
#include "runtime/partial.h"

namespace twinpet::app {

// A stored record that follows the desktop's, but for the keys that the owner has edited here.
// Its first `KeysTogether` keys count as one.
template <typename Record, int32_t KeysTogether = 1>
class Synced {
 public:
  constexpr Synced(Record& record, std::string_view name, std::string_view editsName)
      : record_(record), stored_(name), storedEdits_(editsName) {}

  void load(Writer& log) {
    stored_.load(record_, log);
    storedEdits_.load(edited_, log);
  }

  bool erase() { return storedEdits_.erase(edited_) && stored_.erase(record_); }

  // The owner's change.
  Saving edit(const Record& changed) {
    const int32_t keys = keysThatDiffer(changed);
    if (keys == 0) return Saving::kUnchanged;
    if (stored_.isFromNewerVersion()) return Saving::kNewerVersion;
    const EditedKeys before = edited_;
    const auto serial = static_cast<int32_t>(board::randomBits() & kLargestInteger);
    // Marked first: after a power cut, a mark without its change does less harm than the reverse.
    Saving saving = storedEdits_.save(edited_, {before.keys | keys, serial});
    if (isKept(saving)) saving = stored_.save(record_, changed);
    if (!isKept(saving)) storedEdits_.save(edited_, before);
    return saving;
  }

  // Forgets the edits that the desktop has stored.
  void hear(const Record& theirs, const EditStamp& told) {
    const EditedKeys left = {unheardKeys(edited_, told, keysThatDiffer(theirs)), edited_.serial};
    storedEdits_.save(edited_, left);
    edited_ = left;
  }

  void replayEdits(Record& theirs) const {
    forEachKey(theirs, [&](int32_t bit, const auto& /*field*/, auto& value, const auto& ours) {
      if ((edited_.keys & bit) != 0) value = ours;
    });
  }

  // It holds even if it cannot be stored, or the two pets would part ways.
  Saving follow(const Record& theirs) {
    const Saving saving = stored_.save(record_, theirs);
    record_ = theirs;
    return saving;
  }

  [[nodiscard]] const EditedKeys& edited() const { return edited_; }

  [[nodiscard]] Partial<Record> edits() const {
    Partial<Record> partial = {record_, {}};
    int32_t index = 0;
    forEachKey(record_,
               [&](int32_t bit, const auto&... /*field*/) { partial.has[index++] = (edited_.keys & bit) != 0; });
    return partial;
  }

 private:
  static_assert(Schema<Record>::kFieldCount - KeysTogether < 31, "Each key needs a bit");

  // Visits each field with its bit, its value in `other`, and ours.
  template <typename Other, typename Visit>
  void forEachKey(Other& other, Visit&& visit) const {
    int32_t count = 0;
    forEachFieldOfBoth(other, record_, [&](const auto& field, auto& value, const auto& ours) {
      visit(1 << maxOf(++count - KeysTogether, 0), field, value, ours);
    });
  }

  [[nodiscard]] int32_t keysThatDiffer(const Record& other) const {
    int32_t keys = 0;
    forEachKey(other, [&](int32_t bit, const auto& /*field*/, const auto& value, const auto& ours) {
      if (!isSameValue(value, ours)) keys |= bit;
    });
    return keys;
  }

  Record& record_;
  EditedKeys edited_;
  Stored<Record> stored_;
  Stored<EditedKeys> storedEdits_;
};

}  // namespace twinpet::app
