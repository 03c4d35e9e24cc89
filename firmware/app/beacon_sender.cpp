#include "app/beacon_sender.h"

#include "app/address.h"
#include "app/board.h"
#include "runtime/codec.h"

namespace twinpet::app {
namespace {

constexpr uint32_t kBroadcast = 0xffffffff;

}  // namespace

void BeaconSender::start() {
  sender_.mode = Mode::kCompanion;
  sender_.device = static_cast<int32_t>(board::serialNumber() & kLargestInteger);
  sender_.boot = static_cast<int32_t>(board::randomBits() & kLastBoot);
}

void BeaconSender::poll(const Pet& pet, Weather preview, const Network& network, int32_t elapsedMs) {
  // Keys that were held on the last tick have moved the pet on this one.
  owesSteering_ = owesSteering_ || wasSteered_;
  wasSteered_ = pet.led;

  dueInMs_ -= elapsedMs;
  const bool wasPatted = pet.windowMs[Window::kHearts] > last_.heartsMs;
  const bool hasChanged = pet.state != last_.state || pet.facing != last_.facing || sender_.mode != last_.mode ||
                          preview != sender_.preview;
  sender_.preview = preview;
  if (dueInMs_ > 0 && !hasChanged && !wasPatted) return;
  // A late tick is made up for, so that the rate holds; a long stall is not.
  if (dueInMs_ <= 0) dueInMs_ = dueInMs_ % kBeaconEveryMs + kBeaconEveryMs;
  send(pet, network);
}

void BeaconSender::send(const Pet& pet, const Network& network) {
  sender_.sequence = wrapAdd(sender_.sequence, 1) & kLargestInteger;
  if (owesSteering_) sender_.steering = (sender_.steering + 1) & kLastSteering;
  owesSteering_ = false;

  last_ = beaconOf(pet, sender_);
  EncodingBuffer<Beacon> buffer{};
  const std::string_view packet = encode(last_, buffer);
  board::sendUdp(kBroadcast, kBeaconPort, packet);
  if (const auto target = parseAddress(network.target)) board::sendUdp(*target, kBeaconPort, packet);
}

}  // namespace twinpet::app
