#pragma once

#include <optional>

#include "app/board.h"
#include "generated/weather/json_stream_filter.h"
#include "generated/weather/open_meteo.h"
#include "generated/weather/outlook.h"

namespace twinpet::app {

enum class CallPurpose : uint8_t { kNone, kForecast, kSearch };

// The one request that the device has out to the weather service. Its reply is read a little in each tick.
class ServiceCall {
 public:
  // Gives up any other. If the board is not ready, nothing is begun.
  void begin(CallPurpose purpose, const char* url) {
    if (purpose_ != CallPurpose::kNone) board::stopFetch();
    purpose_ = board::startFetch(url) ? purpose : CallPurpose::kNone;
    filter_.begin(purpose == CallPurpose::kSearch ? kResultsKey : kCurrentKey, purpose == CallPurpose::kSearch);
    waitedMs_ = 0;
    replyBytes_ = 0;
  }

  void end(CallPurpose purpose) {
    if (purpose_ != purpose) return;
    board::stopFetch();
    purpose_ = CallPurpose::kNone;
  }

  // Hands each item of the reply to `take`. Gives nothing until the call has ended.
  template <typename Take>
  std::optional<FetchFault> poll(int32_t elapsedMs, Take&& take) {
    waitedMs_ += minOf(elapsedMs, kFetchTimeoutMs);
    const std::optional<FetchFault> fault = waitedMs_ < kFetchTimeoutMs ? read(take) : FetchFault::kUnreachable;
    if (fault) end(purpose_);
    return fault;
  }

  [[nodiscard]] CallPurpose purpose() const { return purpose_; }
  [[nodiscard]] std::string_view outermost() const { return asText(filter_.outermost()); }

 private:
  static constexpr int32_t kChunksPerTick = 8;

  static std::string_view asText(Span<const uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.begin()), static_cast<size_t>(bytes.length())};
  }

  template <typename Take>
  std::optional<FetchFault> read(Take&& take) {
    const int32_t status = board::fetchStatus();
    if (status == 0) return std::nullopt;
    if (faultOfStatus(status) != FetchFault::kNone) return faultOfStatus(status);
    Array<char, 128> chunk{};
    for (int32_t count = 0; count < kChunksPerTick; ++count) {
      const int32_t length = board::readFetch(chunk);
      if (length < 0) return FetchFault::kNone;
      if (length == 0) break;
      replyBytes_ += length;
      if (replyBytes_ > kMaxReplyBytes) return FetchFault::kGarbled;
      for (int32_t at = 0; at < length; ++at) {
        if (filter_.put(static_cast<uint8_t>(chunk[at]))) take(asText(filter_.item()));
      }
    }
    return std::nullopt;
  }

  CallPurpose purpose_ = CallPurpose::kNone;
  int32_t waitedMs_ = 0;
  int32_t replyBytes_ = 0;
  JsonStreamFilter filter_;
};

}  // namespace twinpet::app
