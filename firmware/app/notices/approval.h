#pragma once

#include "app/notices/card_text.h"
#include "generated/spec/notice_phrases.h"
#include "generated/spec/notices.h"
#include "generated/ui/perusal.h"

namespace twinpet::app {

struct Device;

// An agent's request for a yes. It is a card, or a banner while the owner types or has put it off.
class Approval {
 public:
  void begin(const CardMessage& card);
  void addText(Device& device, std::string_view hex);
  void clear() { begin({}); }

  // In every tick, before the keys are given out. True if it has taken this tick's key to open.
  bool poll(const Device& device, int32_t elapsedMs);
  // While it is open.
  void pollKeys(Device& device);
  // A frame has gone to the display, with the card on it or not.
  void noteFrame(bool showsCard) { lastFrame_ = showsCard; }

  [[nodiscard]] bool isPending() const { return text_.isComplete(); }
  [[nodiscard]] bool isOpen() const { return isPending() && !isPutOff_; }
  [[nodiscard]] bool awaitsFrame() const { return isOpen() && !perusal_.isShown && !lastFrame_.value_or(false); }
  [[nodiscard]] Card card(Language language) const;
  [[nodiscard]] int32_t scroll() const { return perusal_.scroll; }
  [[nodiscard]] int32_t others() const { return request_.others; }

 private:
  void answer(Device& device, Answer given);

  CardMessage request_;
  CardText<kMaxCardBytes> text_;
  Perusal perusal_{};
  // Whether the last tick's frame, if it had one, showed the card.
  std::optional<bool> lastFrame_;
  bool isPutOff_ = false;
};

}  // namespace twinpet::app
