#include "app/net/wifi.h"

#include "app/board.h"
#include "runtime/utf8.h"

namespace twinpet::app {
namespace {

// Long enough for a slow join. With a scan after it, it is still short of the 30 s that an Improv client waits.
constexpr int32_t kJoinLimitMs = 15'000;
// The radio tries again by itself, and a first refusal is often not the last word.
constexpr int32_t kJoinFaultGraceMs = 3000;
constexpr int32_t kScanLimitMs = 12'000;

JoinFault joinFaultOf(board::WifiFault fault) {
  if (fault == board::WifiFault::kPassword) return JoinFault::kPassword;
  if (fault == board::WifiFault::kOldSecurity) return JoinFault::kOldSecurity;
  if (fault == board::WifiFault::kEnterprise) return JoinFault::kEnterprise;
  return fault == board::WifiFault::kNotFound ? JoinFault::kNotFound : JoinFault::kNoAnswer;
}

JoinFault diagnose(const Credentials& credentials, int32_t scanCount) {
  for (int32_t index = 0; index < scanCount; ++index) {
    const board::AccessPoint point = board::scanned(index);
    if (std::string_view(point.ssid) != credentials.ssid) continue;
    if (point.fault != board::WifiFault::kNone) return joinFaultOf(point.fault);
    return point.isSecured == (credentials.password.length() > 0) ? JoinFault::kNoAnswer : JoinFault::kPassword;
  }
  return JoinFault::kNotFound;
}

// `twinpet wifi` reads the cause from this line.
Writer& putCannotJoin(Writer& out, std::string_view ssid) { return out.put("cannot join ").putQuoted(ssid).put(": "); }

}  // namespace

void Wifi::poll(Config& config, int32_t elapsedMs, Writer& log) {
  const int32_t stepMs = minOf(elapsedMs, kMinuteMs);
  rounds_.advance(stepMs);
  stageMs_ = minOf(stageMs_ + stepMs, kDayMs);
  pollScan(stepMs);
  if (scan_ == Scan::kRunning) return;

  if (isJoined()) {
    address_ = board::wifiAddress();
    if (address_ != 0) return;
    log.put("wifi: lost ").putQuoted(current_.ssid).put('\n');
    enter(Stage::kDue);
  }
  if (stage_ == Stage::kResting && stageMs_ >= rounds_.restMs()) enter(Stage::kDue);
  if (stage_ == Stage::kDiagnosing) awaitDiagnosis(config.network, log);
  if (stage_ == Stage::kDue) join(config.network, log);
  if (stage_ == Stage::kJoining) awaitJoin(config, stepMs, log);
}

void Wifi::rejoin() {
  if (isOnTrial_) return;
  rounds_ = {};
  enter(Stage::kDue);
}

void Wifi::beginTrial(const Credentials& credentials) {
  rejoin();
  current_ = credentials;
  isOnTrial_ = true;
  enter(Stage::kDue);
}

void Wifi::beginScan() {
  if (scan_ == Scan::kNone) scan_ = Scan::kDue;
}

void Wifi::describe(Writer& out) const {
  out.put("wifi: ");
  if (stage_ == Stage::kOff) {
    out.put("off; set it with config wifi.ssid NAME and config wifi.password PASSWORD, or press S");
  } else if (isJoined()) {
    out.put("joined ").putQuoted(current_.ssid).put(" as ").put(addressText(static_cast<int32_t>(address_)));
  } else if (stage_ == Stage::kResting) {
    out.put("offline, next try in ").putNumber((rounds_.restMs() - stageMs_ + 999) / 1000).put(" s; ");
    putCannotJoin(out, failure().ssid).put(kLoggedJoinFaults[failure().fault]);
  } else {
    out.put("joining ").putQuoted(current_.ssid);
  }
  out.put('\n');
}

void Wifi::pollScan(int32_t elapsedMs) {
  if (scan_ == Scan::kDue && !isOnTrial_ && stage_ != Stage::kDiagnosing) {
    board::startScan();
    scan_ = Scan::kRunning;
    scanMs_ = 0;
    // The board has given that join up.
    if (stage_ == Stage::kJoining) enter(Stage::kDue);
  } else if (scan_ == Scan::kRunning) {
    scanMs_ += elapsedMs;
    const int32_t count = board::scanCount();
    if (count < 0 && scanMs_ < kScanLimitMs) return;
    nearby_.clear();
    for (int32_t index = 0; index < count; ++index) {
      const auto [ssid, signalDbm, isSecured, fault] = board::scanned(index);
      // A name that is not UTF-8 could be neither shown nor stored.
      if (ssid.length() == 0 || !isUtf8(ssid)) continue;
      addNearby(nearby_, {ssid, signalDbm, isSecured, fault != board::WifiFault::kNone});
    }
    scan_ = Scan::kNone;
    // The scan has switched the radio on.
    if (stage_ == Stage::kOff) board::joinWifi("", "");
  }
}

void Wifi::enter(Stage stage) {
  stage_ = stage;
  stageMs_ = 0;
  faultMs_ = 0;
  if (stage != Stage::kJoined) address_ = 0;
}

void Wifi::join(const Network& network, Writer& log) {
  if (!isOnTrial_) current_ = rounds_.next(network);
  board::joinWifi(current_.ssid.cString(), current_.password.cString());
  enter(current_.ssid.length() == 0 ? Stage::kOff : Stage::kJoining);
  describe(log);
}

void Wifi::awaitJoin(Config& config, int32_t elapsedMs, Writer& log) {
  address_ = board::wifiAddress();
  if (address_ != 0) {
    succeed(config, log);
    return;
  }
  const JoinFault fault = joinFaultOf(board::wifiFault());
  faultMs_ = fault == JoinFault::kNoAnswer ? 0 : minOf(faultMs_ + elapsedMs, stageMs_);
  if (faultMs_ < kJoinFaultGraceMs && stageMs_ < kJoinLimitMs) return;
  if (fault != JoinFault::kNotFound) {
    fail(config.network, fault, log);
    return;
  }
  board::startScan();
  enter(Stage::kDiagnosing);
}

void Wifi::awaitDiagnosis(const Network& network, Writer& log) {
  const int32_t count = board::scanCount();
  if (count >= 0 || stageMs_ >= kScanLimitMs) fail(network, diagnose(current_, count), log);
}

void Wifi::succeed(Config& config, Writer& log) {
  if (isOnTrial_ && !config.saveNetwork(withFirst(config.network, current_))) {
    putCannotJoin(log.put("wifi: "), current_.ssid).put(config.refusal()).put('\n');
    endTrial(JoinFault::kNotStored);
    return;
  }
  if (isOnTrial_) endTrial(JoinFault::kNone);
  rounds_.succeed();
  enter(Stage::kJoined);
  describe(log);
}

void Wifi::fail(const Network& network, JoinFault fault, Writer& log) {
  putCannotJoin(log.put("wifi: "), current_.ssid).put(kLoggedJoinFaults[fault]).put('\n');
  if (isOnTrial_) {
    endTrial(fault);
  } else if (rounds_.fail(network, current_.ssid, fault)) {
    enter(Stage::kResting);
    board::joinWifi("", "");
  } else {
    enter(Stage::kDue);
  }
}

void Wifi::endTrial(JoinFault fault) {
  isOnTrial_ = false;
  trialFault_ = fault;
  if (fault != JoinFault::kNone) rejoin();
}

}  // namespace twinpet::app
