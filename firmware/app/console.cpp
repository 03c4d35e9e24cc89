#include "app/console.h"

#include "app/board.h"
#include "app/commands.h"

namespace twinpet::app {
namespace {

constexpr int32_t kBytesPerTick = 256;
constexpr int32_t kDeleteByte = 0x7f;

}  // namespace

void Console::poll(Device& device) {
  for (int32_t count = 0; count < kBytesPerTick; ++count) {
    const int32_t byte = board::readSerial();
    if (byte < 0) return;
    if (byte == '\b' || byte == kDeleteByte) {
      erase();
    } else if (byte != '\n' && byte != '\r') {
      isTooLong_ = isTooLong_ || length_ == line_.length();
      if (!isTooLong_) line_[length_++] = static_cast<char>(byte);
    } else {
      if (isTooLong_) {
        device.serial.out().put("error: a line takes at most ").putNumber(line_.length()).put(" bytes\n");
      } else {
        runCommand(device, {line_.begin(), static_cast<size_t>(length_)});
      }
      length_ = 0;
      isTooLong_ = false;
      return;
    }
  }
}

// Takes back one whole character.
void Console::erase() {
  while (length_ > 0 && continuesCharacter(line_[length_ - 1])) --length_;
  if (length_ > 0) --length_;
}

}  // namespace twinpet::app
