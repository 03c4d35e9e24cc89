#pragma once

#include "app/motions/dance_store.h"
#include "generated/protocol/motion_messages.h"

namespace twinpet::app {

struct Device;

// Asks the desktop for the dances that the store lacks, one at a time. After a cut it asks only for the rest.
class DanceFetcher {
 public:
  // While there is a connection.
  void poll(Device& device, const DanceStore& store, const WantedDances& wanted);
  void hangUp();
  // The scene has changed, so there may be room now.
  void reconsider() { declined_.clear(); }

  void begin(Device& device, DanceStore& store, const WantedDances& wanted, const DanceMessage& message);
  // True when this piece has completed a dance.
  bool add(Device& device, DanceStore& store, std::string_view hex);

  // Nothing unless it is on its way.
  [[nodiscard]] std::optional<int32_t> percentOf(int32_t dance) const;
  [[nodiscard]] std::optional<DanceFault> faultOf(int32_t dance) const;

 private:
  [[nodiscard]] std::optional<int32_t> nextToAskFor(const DanceStore& store, const WantedDances& wanted) const;
  [[nodiscard]] int32_t arrivedBytesOf(int32_t dance) const;
  void decline(Device& device, const DeclineMessage& message);

  std::optional<int32_t> asked_;
  std::optional<FlashFile> arriving_;
  // The pieces that come are those of `arriving_`.
  bool isFlowing_ = false;
  List<DeclineMessage, kMaxLoadedFiles> declined_;
};

}  // namespace twinpet::app
