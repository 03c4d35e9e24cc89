#pragma once

#include "app/chat/chat_page.h"
#include "app/chat/draft.h"
#include "generated/ui/phrases/chat_phrases.h"

namespace twinpet::app {

struct Device;

// CHAT. What was typed stays on the device until its reply is whole, and otherwise returns to the draft.
class Chat {
 public:
  void open() { isOpen_ = true; }
  // While it has the keys.
  void pollKeys(Device& device);

  void hear(const LineMessage& line);
  void hear(const PageMessage& place);
  void hear(const EndingMessage& ending);
  // The connection has ended, or another has taken its place.
  void hangUp();

  [[nodiscard]] bool isOpen() const { return isOpen_; }
  [[nodiscard]] bool showsKeys() const { return showsKeys_; }
  [[nodiscard]] bool isBusy() const { return isAsking() || page_.place.isBusy; }
  [[nodiscard]] const Draft& draft() const { return draft_; }
  [[nodiscard]] const ChatPage& page() const { return page_; }
  // What has gone wrong, until the next key: either the desktop's word, or the device's own.
  [[nodiscard]] const std::optional<EndingMessage>& ending() const { return ending_; }
  [[nodiscard]] std::optional<ChatPhrase> trouble() const { return trouble_; }
  // Changes whenever the desktop has changed what shows.
  [[nodiscard]] uint8_t revision() const { return revision_; }

 private:
  [[nodiscard]] bool isAsking() const { return sent_.text.length() > 0; }
  void send(Device& device);
  void cancel(Device& device);
  void scroll(Device& device);
  void giveBack();
  void clearTrouble();

  Draft draft_;
  ChatPage page_;
  SayMessage sent_;
  // Steps that have yet to be asked for.
  ScrollMessage scroll_;
  std::optional<EndingMessage> ending_;
  std::optional<ChatPhrase> trouble_;
  uint8_t revision_ = 0;
  bool isOpen_ = false;
  bool showsKeys_ = false;
};

}  // namespace twinpet::app
