#include "app/console/improv_packet.h"

namespace twinpet::app {
namespace {

// The letters, and the version.
constexpr std::string_view kImprovHead = "IMPROV\x01";
constexpr int32_t kImprovTypeAt = 7;
constexpr int32_t kImprovLengthAt = 8;
constexpr int32_t kImprovDataAt = 9;
constexpr int32_t kImprovSilenceMs = 250;

bool sendImprovPacket(SerialOutput& serial, ImprovType type, std::string_view data) {
  // The checksum, and a line feed on either side: a client looks for packets only at the start of a line.
  if (serial.room() < kImprovDataAt + bytesIn(data) + 3) return false;
  Writer& out = serial.out().put('\n');
  const size_t start = out.text().size();
  out.put(kImprovHead).put(static_cast<char>(type)).put(static_cast<char>(data.size())).put(data);
  uint32_t sum = 0;
  for (size_t at = start; at < out.text().size(); ++at) sum += static_cast<uint8_t>(out.text()[at]);
  out.put(static_cast<char>(sum & 0xff)).put('\n');
  return true;
}

}  // namespace

ImprovReader::Step ImprovReader::take(uint8_t byte) {
  silentMs_ = 0;
  if (taken_ < kImprovTypeAt && static_cast<char>(byte) != kImprovHead[taken_]) taken_ = 0;
  if (taken_ == 0) {
    if (static_cast<char>(byte) != kImprovHead[0]) return Step::kText;
    sum_ = 0;
  }
  if (taken_ == kImprovDataAt + length_) {
    taken_ = 0;
    if (byte != sum_) return Step::kDamaged;
    return type_ == static_cast<uint8_t>(ImprovType::kCommand) ? Step::kCommand : Step::kInside;
  }
  if (taken_ == kImprovTypeAt) type_ = byte;
  if (taken_ == kImprovLengthAt) length_ = byte;
  if (taken_ >= kImprovDataAt) data_[taken_ - kImprovDataAt] = static_cast<char>(byte);
  sum_ = static_cast<uint8_t>(sum_ + byte);
  return ++taken_ < kImprovTypeAt ? Step::kText : Step::kInside;
}

int32_t ImprovReader::wait(int32_t elapsedMs) {
  silentMs_ += minOf(elapsedMs, kImprovSilenceMs - silentMs_);
  if (silentMs_ < kImprovSilenceMs) return 0;
  const int32_t dropped = taken_;
  taken_ = 0;
  return dropped;
}

std::string_view ImprovReader::data() const { return {data_.begin(), length_}; }

void sendImprovByte(SerialOutput& serial, ImprovType type, uint8_t value) {
  const auto data = static_cast<char>(value);
  sendImprovPacket(serial, type, {&data, 1});
}

bool sendImprovResult(SerialOutput& serial, uint8_t command, std::initializer_list<std::string_view> texts) {
  Array<char, 128> buffer{};
  Writer data(buffer);
  data.put(static_cast<char>(command)).put('\0');
  for (const std::string_view text : texts) data.put(static_cast<char>(text.size())).put(text);
  buffer[1] = static_cast<char>(data.text().size() - 2);
  return sendImprovPacket(serial, ImprovType::kResult, data.text());
}

}  // namespace twinpet::app
