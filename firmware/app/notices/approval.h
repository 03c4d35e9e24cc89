#pragma once

#include "app/notices/card_text.h"
#include "generated/protocol/notice_messages.h"
#include "generated/ui/phrases/notice_phrases.h"
#include "generated/ui/read_progress.h"

namespace twinpet::app {

struct Device;

// An agent's request for a yes. It is a card, or a banner while the owner types or has put it off.
class Approval {
 public:
  void begin(const CardMessage& card);
  void addText(Device& device, std::string_view hex);
  void clear() { begin({}); }

  // In every tick, before the keys are given out. True if it has taken this tick's key to open.
  bool poll(Device& device);
  // While it is open.
  void pollKeys(Device& device);
  // A frame with the card on it has gone to the display.
  void noteFrame() { noteShown(progress_); }

  [[nodiscard]] bool isPending() const { return text_.isComplete(); }
  [[nodiscard]] bool isOpen() const { return isPending() && !isPutOff_; }
  [[nodiscard]] int32_t id() const { return request_.id; }
  [[nodiscard]] Card card(Language language) const;
  [[nodiscard]] int32_t scroll() const { return progress_.scroll; }
  [[nodiscard]] int32_t others() const { return request_.others; }

 private:
  void answer(Device& device, Answer given);
  void setPutOff(Device& device, bool isPutOff);

  CardMessage request_;
  CardText<kMaxCardBytes> text_;
  ReadProgress progress_{};
  bool isPutOff_ = false;
};

}  // namespace twinpet::app
