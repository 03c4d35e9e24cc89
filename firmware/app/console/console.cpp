#include "app/console/console.h"

#include "app/board.h"
#include "app/console/commands.h"

namespace twinpet::app {
namespace {

constexpr int32_t kBytesPerTick = kMaxMessageBytes + 1;
constexpr int32_t kDeleteByte = 0x7f;

}  // namespace

void Console::poll(Device& device, int32_t elapsedMs) {
  for (int32_t count = 0; count < kBytesPerTick; ++count) {
    const int32_t byte = board::readSerial();
    if (byte < 0) {
      // A packet that was cut off among its first letters has left them in the line.
      if (count == 0 && packets_.wait(elapsedMs) == length_) clearLine();
      return;
    }
    if (take(device, byte)) return;
  }
}

bool Console::take(Device& device, int32_t byte) {
  const ImprovReader::Step step = packets_.take(static_cast<uint8_t>(byte));
  if (step == ImprovReader::Step::kText) return takeText(device, byte);
  clearLine();
  if (step == ImprovReader::Step::kCommand) device.improv.run(device, packets_.data());
  if (step == ImprovReader::Step::kDamaged) Improv::refuseDamaged(device.serial);
  return step != ImprovReader::Step::kInside;
}

bool Console::takeText(Device& device, int32_t byte) {
  if (byte == '\b' || byte == kDeleteByte) {
    erase();
    return false;
  }
  if (byte != '\n' && byte != '\r') {
    isTooLong_ = isTooLong_ || length_ == line_.length();
    if (!isTooLong_) line_[length_++] = static_cast<char>(byte);
    return false;
  }
  if (length_ == 0 && !isTooLong_) return false;
  if (isTooLong_) {
    device.serial.out().put("error: a line takes at most ").putNumber(line_.length()).put(" bytes\n");
  } else if (line_[0] == '{') {
    device.link.hearUsb(device, {line_.begin(), static_cast<size_t>(length_)});
  } else {
    runCommand(device, {line_.begin(), static_cast<size_t>(length_)});
  }
  clearLine();
  return true;
}

void Console::clearLine() {
  length_ = 0;
  isTooLong_ = false;
}

// Takes back one whole character.
void Console::erase() {
  while (length_ > 0 && continuesCharacter(line_[length_ - 1])) --length_;
  if (length_ > 0) --length_;
}

}  // namespace twinpet::app
