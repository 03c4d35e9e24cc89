#include "app/motions/dance_fetcher.h"

#include "app/device.h"

namespace twinpet::app {

void DanceFetcher::poll(Device& device, const DanceStore& store, const WantedDances& wanted) {
  const std::optional<int32_t> dance = nextToAskFor(store, wanted);
  if (!dance || dance == asked_ || !device.outbox.isEmpty()) return;
  device.outbox.post<MessageKind::kWant>(WantMessage{*dance, arrivedBytesOf(*dance)});
  asked_ = dance;
}

void DanceFetcher::hangUp() {
  asked_.reset();
  isFlowing_ = false;
  reconsider();
}

void DanceFetcher::begin(Device& device, DanceStore& store, const WantedDances& wanted, const DanceMessage& message) {
  isFlowing_ = false;
  // It answers a question that another has overtaken.
  if (message.dance != asked_) return;
  if (message.bytes == 0) return decline(device, {message.dance, DanceFault::kUnstored});
  if (message.from != arrivedBytesOf(message.dance)) return asked_.reset();
  isFlowing_ = true;
  if (message.from > 0) return;

  const std::optional<int32_t> at = store.makeRoom(message.bytes, wanted.needOf(message.dance), wanted);
  if (!at) return decline(device, {message.dance, DanceFault::kNoRoom});
  arriving_ = DanceStore::create(*at, message.bytes, message.dance);
  if (!arriving_) decline(device, {message.dance, DanceFault::kUnstored});
}

bool DanceFetcher::add(Device& device, DanceStore& store, std::string_view hex) {
  if (!isFlowing_ || !arriving_) return false;
  const bool isAdded = arriving_->addHex(hex);
  if (isAdded && !arriving_->isWhole()) return false;

  const FlashFile file = *arriving_;
  arriving_.reset();
  const bool isKept = isAdded && store.keep(file);
  if (!isKept) decline(device, {file.mark().checksum, DanceFault::kUnstored});
  asked_.reset();
  return isKept;
}

std::optional<int32_t> DanceFetcher::percentOf(int32_t dance) const {
  if (!isFlowing_ || !arriving_ || arriving_->mark().checksum != dance) return std::nullopt;
  return arriving_->percent();
}

std::optional<DanceFault> DanceFetcher::faultOf(int32_t dance) const {
  for (const DeclineMessage& declined : declined_) {
    if (declined.dance == dance) return declined.fault;
  }
  return std::nullopt;
}

std::optional<int32_t> DanceFetcher::nextToAskFor(const DanceStore& store, const WantedDances& wanted) const {
  if (declined_.isFull()) return std::nullopt;
  for (const int32_t dance : wanted.dances) {
    if (store.find(dance).length() > 0 || faultOf(dance)) continue;
    // What has begun is finished, unless another is needed more.
    const int32_t begun = arriving_ ? arriving_->mark().checksum : dance;
    return wanted.needOf(begun) >= wanted.needOf(dance) && !faultOf(begun) ? begun : dance;
  }
  return std::nullopt;
}

int32_t DanceFetcher::arrivedBytesOf(int32_t dance) const {
  return arriving_ && arriving_->mark().checksum == dance ? arriving_->written().length() : 0;
}

void DanceFetcher::decline(Device& device, const DeclineMessage& message) {
  isFlowing_ = false;
  asked_.reset();
  if (!declined_.isFull()) declined_.push(message);
  device.outbox.post<MessageKind::kDecline>(message);
}

}  // namespace twinpet::app
