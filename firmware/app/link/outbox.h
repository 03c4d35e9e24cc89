#pragma once

#include "app/link/connection.h"
#include "generated/protocol/edits.h"

namespace twinpet::app {

// The device's numbered messages, until the desktop has acknowledged them. They are few, so they go one at a time.
class Outbox {
 public:
  void clear() {
    waiting_.consume(bytesIn(waiting_.text()));
    isUnderWay_ = false;
    sentEdits_ = {};
  }

  void advance(int32_t elapsedMs) {
    for (const EditKind kind : kEditKinds) passEditTime(sentEdits_[kind], elapsedMs);
  }

  [[nodiscard]] bool isEmpty() const { return waiting_.text().empty(); }

  // Takes the members that have been written to `message`. False if there is no room.
  bool post(MessageKind kind, Outgoing& message) {
    const std::string_view members = message.members();
    if (bytesIn(waiting_.text()) + bytesIn(members) + 2 > buffer_.length()) return false;
    waiting_.put(static_cast<char>(kind)).put(members).put('\n');
    return true;
  }

  // An edit is offered in every tick until the desktop has stored it. It waits its turn, so it never crowds out an
  // answer.
  template <typename Write>
  void offerEdit(EditKind kind, int32_t serial, Outgoing& message, Write&& write) {
    if (!isEmpty() || !isEditDue(sentEdits_[kind], serial)) return;
    write(message.begin());
    if (post(kEditMessages[kind], message)) sentEdits_[kind] = {serial, kResendEditMs};
  }

  void send(Connection& connection, Outgoing& message, SerialOutput& serial) {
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
    message.begin(connection.envelopeFor(static_cast<MessageKind>(waiting_.text()[0]), sequence));
    if (!firstMembers().empty()) message.writer().put(',').put(firstMembers());
    connection.sendOn(bestPath(channel), message, serial);
  }

 private:
  // Each is a byte for its kind, its members, and a line feed.
  [[nodiscard]] std::string_view firstMembers() const {
    const std::string_view all = waiting_.text();
    return {all.data() + 1, all.find('\n', 1) - 1};
  }

  Array<char, kMaxMessageBytes> buffer_{};
  Writer waiting_{buffer_};
  bool isUnderWay_ = false;
  EnumMap<EditKind, SentEdit> sentEdits_{};
};

}  // namespace twinpet::app
