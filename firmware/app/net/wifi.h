#pragma once

#include "app/storage/config.h"
#include "generated/device/join_rounds.h"
#include "generated/device/nearby_networks.h"

namespace twinpet::app {

// Keeps the device on one of its networks. It asks the board how things stand, because the disconnect event can fail
// to come. The radio does one thing at a time, so a scan and a trial each wait for the other.
class Wifi {
 public:
  void poll(Config& config, int32_t elapsedMs, Writer& log);

  // Starts afresh with the saved networks, after they have changed.
  void rejoin();
  // Tries a network, and saves it only once it is joined. Failing that, it returns to the saved ones.
  void beginTrial(const Credentials& credentials);
  void beginScan();

  [[nodiscard]] bool isJoined() const { return stage_ == Stage::kJoined; }
  [[nodiscard]] bool isJoining() const {
    return stage_ == Stage::kDue || stage_ == Stage::kJoining || stage_ == Stage::kDiagnosing;
  }
  // The network that is joined, or was tried last.
  [[nodiscard]] std::string_view ssid() const { return current_.ssid; }
  [[nodiscard]] uint32_t address() const { return address_; }

  [[nodiscard]] bool isOnTrial() const { return isOnTrial_; }
  // How the latest trial ended.
  [[nodiscard]] JoinFault trialFault() const { return trialFault_; }
  [[nodiscard]] bool isScanning() const { return scan_ != Scan::kNone; }
  [[nodiscard]] const List<NearbyNetwork, kMaxNearby>& nearby() const { return nearby_; }
  // Why no saved network could be joined. It has no fault while online.
  [[nodiscard]] const JoinFailure& failure() const { return rounds_.failure; }
  // True for some seconds after the saved networks have first failed.
  [[nodiscard]] bool isFailureNews() const { return rounds_.isNews(); }

  void describe(Writer& out) const;

 private:
  // A network that the radio has not found is looked for by a scan, whose result tells the real cause.
  enum class Stage : uint8_t { kOff, kDue, kJoining, kDiagnosing, kJoined, kResting };
  enum class Scan : uint8_t { kNone, kDue, kRunning };

  void pollScan(int32_t elapsedMs);
  void enter(Stage stage);
  void join(const Network& network, Writer& log);
  void awaitJoin(Config& config, int32_t elapsedMs, Writer& log);
  void awaitDiagnosis(const Network& network, Writer& log);
  void succeed(Config& config, Writer& log);
  void fail(const Network& network, JoinFault fault, Writer& log);
  void endTrial(JoinFault fault);

  Stage stage_ = Stage::kDue;
  int32_t stageMs_ = 0;
  int32_t faultMs_ = 0;
  Credentials current_;
  uint32_t address_ = 0;
  JoinRounds rounds_;

  bool isOnTrial_ = false;
  JoinFault trialFault_ = JoinFault::kNone;

  Scan scan_ = Scan::kNone;
  int32_t scanMs_ = 0;
  List<NearbyNetwork, kMaxNearby> nearby_;
};

}  // namespace twinpet::app
