#pragma once

#include "app/board.h"
#include "app/console/serial_output.h"
#include "app/link/sealing.h"
#include "generated/protocol/messages.h"
#include "runtime/codec.h"

namespace twinpet::app {

// One message on its way out. It is written where it will be sealed, so it is never copied.
class Outgoing {
 public:
  // With no envelope, for the outbox.
  Outgoing& begin() {
    writer_.consume(bytesIn(writer_.text()));
    writer_.put('{');
    return *this;
  }

  Outgoing& begin(const Envelope& envelope) { return begin().add(envelope); }
  Outgoing& begin(MessageKind kind) { return begin(Envelope{kind, {}, {}, {}, {}}); }

  template <typename Record>
  Outgoing& add(const Record& record) {
    static_assert(Schema<Envelope>::kLongestBytes + Schema<Record>::kLongestBytes <= kMaxMessageBytes);
    Schema<Record>::forEachField(record,
                                 [&](const auto& field, const auto& value) { writeMember(writer_, field, value); });
    return *this;
  }

  // For single members.
  Writer& writer() { return writer_; }
  [[nodiscard]] std::string_view members() const { return {writer_.text().data() + 1, writer_.text().size() - 1}; }

  // Whole or not at all, since half a line would spoil the next too.
  bool sendByUsb(SerialOutput& serial) {
    if (bytesIn(writer_.text()) + 2 > serial.room()) return false;
    serial.out().put(writer_.text()).put("}\n");
    return true;
  }

  // This uses the message up.
  void sendByUdp(const crypto::Key& pairingKey, const Seal& seal, const board::Endpoint& to) {
    const auto sealed = sealPacket(pairingKey, seal, packet_, bytesIn(writer_.put('}').text()));
    if (sealed) board::sendUdp(to.address, to.port, *sealed);
  }

 private:
  Packet packet_{};
  Writer writer_{{reinterpret_cast<char*>(packet_.begin()) + kSealedTextAt, kMaxMessageBytes}};
};

}  // namespace twinpet::app
