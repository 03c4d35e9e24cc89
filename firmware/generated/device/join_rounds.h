// Generated from shared/device/join-rounds.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/device/saved_networks.h"
#include "generated/spec/network.h"
#include "generated/spec/wifi.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr Array<int32_t, 5> kRoundRestsMs = {{5000, 10'000, 20'000, 40'000, 60'000}};
inline constexpr int32_t kFailureNewsMs = 8000;

// What the console says of each fault. `twinpet wifi` passes it on.
inline constexpr EnumMap<JoinFault, std::string_view> kLoggedJoinFaults = {{
    /*none=*/"",
    /*not-found=*/"not found; it may be out of range, or 5 GHz only",
    /*no-answer=*/"no answer; try nearer the router",
    /*old-security=*/"it uses WEP or WPA1; set the router to WPA2 or WPA3",
    /*enterprise=*/"it wants a user name (802.1X), which is not supported",
    /*password=*/"the password is probably wrong",
    /*not-stored=*/"it could not be saved"
}};

struct JoinFailure {
  Text<kMaxSsidBytes> ssid;
  JoinFault fault;
};

// A round tries each saved network once. The rest that follows it is longer after each round that fails.
class JoinRounds {
 public:
  bool isNews() const;
  int32_t restMs() const;
  void advance(int32_t elapsedMs);
  Credentials next(const Network& network);
  void succeed();
  bool fail(const Network& network, std::string_view ssid, JoinFault fault);

  // The most telling failure of the last whole round.
  JoinFailure failure = {{}, JoinFault::kNone};

 private:
  JoinFailure soFar_ = {{}, JoinFault::kNone};
  int32_t place_ = 0;
  int32_t failedRounds_ = 0;
  int32_t newsForMs_ = 0;
};

// True for some seconds after the first round has failed.
inline bool JoinRounds::isNews() const { return newsForMs_ > 0; }

inline int32_t JoinRounds::restMs() const { return kRoundRestsMs[failedRounds_ - 1]; }

inline void JoinRounds::advance(int32_t elapsedMs) {
  newsForMs_ = maxOf(newsForMs_ - elapsedMs, 0);
}

inline Credentials JoinRounds::next(const Network& network) {
  if (savedSsid(network, place_) == "") place_ = 1 - place_;
  return savedCredentials(network, place_);
}

// The network that is joined is the first to be tried if it is lost.
inline void JoinRounds::succeed() {
  failure.fault = JoinFault::kNone;
  soFar_.fault = JoinFault::kNone;
  failedRounds_ = 0;
  newsForMs_ = 0;
}

// Says whether that has ended the round.
inline bool JoinRounds::fail(const Network& network, std::string_view ssid, JoinFault fault) {
  const bool isOver = soFar_.fault != JoinFault::kNone || savedCount(network) < kSavedPlaces;
  if (js::indexOf(kJoinFaults, fault) > js::indexOf(kJoinFaults, soFar_.fault)) {
    soFar_.ssid.set(ssid);
    soFar_.fault = fault;
  }
  place_ = isOver ? 0 : 1 - place_;
  if (!isOver) return false;

  if (failedRounds_ == 0) newsForMs_ = kFailureNewsMs;
  failedRounds_ = minOf(failedRounds_ + 1, kRoundRestsMs.length());
  failure = soFar_;
  soFar_.fault = JoinFault::kNone;
  return true;
}

}  // namespace twinpet
