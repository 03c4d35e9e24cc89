#pragma once

#include "app/link/connection.h"
#include "generated/protocol/edits.h"

namespace twinpet::app {

// The device's numbered messages, until the desktop has acknowledged them. They are few, so they go one at a time.
class Outbox {
 public:
  explicit Outbox(Outgoing& message) : message_(message) {}

  void clear() {
    waiting_.consume(bytesIn(waiting_.text()));
    isUnderWay_ = false;
    sentEdits_ = {};
  }

  void advance(int32_t elapsedMs) {
    for (const EditKind kind : kEditKinds) passEditTime(sentEdits_[kind], elapsedMs);
  }

  [[nodiscard]] bool isEmpty() const { return waiting_.text().empty(); }

  // False if there is no room.
  template <MessageKind Kind, typename... Records>
  bool post(const Records&... records) {
    // Its envelope is filled in when its turn comes.
    message_.begin({});
    return keep(Kind, message_.addRecords<Kind, Delivery::kNumbered>(records...).members());
  }

  // An edit is offered in every tick until the desktop has stored it. It waits its turn, so it never crowds out an
  // answer.
  template <EditKind Edit, typename... Records>
  void offerEdit(int32_t serial, const Records&... records) {
    if (!isEmpty() || !isEditDue(sentEdits_[Edit], serial)) return;
    if (post<kEditMessages[Edit]>(records...)) sentEdits_[Edit] = {serial, kResendEditMs};
  }

  void send(Connection& connection, SerialOutput& serial) {
    Channel& channel = connection.channel;
    if (isUnderWay_ && channel.acked == channel.queued) {
      waiting_.consume(bytesIn(firstMembers()) + 2);
      isUnderWay_ = false;
    }
    if (isEmpty()) return;
    if (!isUnderWay_) enqueue(channel);
    isUnderWay_ = true;

    const int32_t sequence = nextToSend(channel);
    if (sequence == kNothingToSend) return;
    message_.begin(connection.envelopeFor(static_cast<MessageKind>(waiting_.text()[0]), sequence));
    if (!firstMembers().empty()) message_.writer_.put(',').put(firstMembers());
    connection.sendOn(bestPath(channel), message_, serial);
  }

 private:
  bool keep(MessageKind kind, std::string_view members) {
    if (bytesIn(waiting_.text()) + bytesIn(members) + 2 > buffer_.length()) return false;
    waiting_.put(static_cast<char>(kind)).put(members).put('\n');
    return true;
  }

  // Each is a byte for its kind, its members, and a line feed.
  [[nodiscard]] std::string_view firstMembers() const {
    const std::string_view all = waiting_.text();
    return {all.data() + 1, all.find('\n', 1) - 1};
  }

  Outgoing& message_;
  Array<char, kMaxMessageBytes> buffer_{};
  Writer waiting_{buffer_};
  bool isUnderWay_ = false;
  EnumMap<EditKind, SentEdit> sentEdits_{};
};

}  // namespace twinpet::app
