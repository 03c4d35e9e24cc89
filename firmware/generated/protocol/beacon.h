// Generated from shared/protocol/beacon.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/spec/states.h"
#include "generated/spec/weather.h"
#include "runtime/schema.h"

namespace twinpet {

inline constexpr int32_t kBeaconPort = 19'820;
inline constexpr int32_t kBeaconEveryMs = 200;
// After this long without a beacon, the desktop leads.
inline constexpr int32_t kSilenceMs = 3000;

enum class Mode : uint8_t {kCompanion, kChat, kSetup};

template <>
struct Words<Mode> {
  static constexpr std::string_view kNames[] = {"COMPANION", "CHAT", "SETUP"};
};

inline constexpr auto kModes = everyWord<Mode>();

// The right and bottom edge, which the wire writes as 1.00.
inline constexpr int32_t kWireEdge = 100;
inline constexpr int32_t kLastBoot = 0xffff;
inline constexpr int32_t kLastSteering = 0xff;

// What the device tells anyone who listens. The keys up to `t` are ClawPuter's, in ClawPuter's order.
struct Beacon {
  // The coarse state.
  CoarseState coarse{};
  // The frame of the animation. The receiver wraps it to the frames that it has.
  int32_t frame{};
  // The device's mode.
  Mode mode{};
  // Position, from the left.
  std::optional<int32_t> x{};
  // Position, from the top.
  std::optional<int32_t> y{};
  // Which way the pet faces.
  std::optional<Facing> facing{};
  // The weather.
  Weather weather = Weather::kUnknown;
  // Degrees Celsius. Left out when there is no valid weather.
  std::optional<int32_t> temperature{};
  // The exact state. If it is missing or unknown, `s` stands in.
  std::optional<State> state{};
  // Milliseconds spent in that state, modulo a day.
  std::optional<int32_t> stateMs{};
  // Tells one device from another.
  std::optional<int32_t> device{};
  // Drawn at random on each start, so that a new start is told from a late packet.
  std::optional<int32_t> boot{};
  // Counts the beacons since that start.
  std::optional<int32_t> sequence{};
  // Changes whenever an arrow key has moved the pet. A move without a change is a stroll.
  std::optional<int32_t> steering{};
  // Milliseconds left of the hearts that follow a pat.
  std::optional<int32_t> heartsMs{};
  // Milliseconds until the next blink is over.
  std::optional<int32_t> blinkMs{};
  // A weather that the device is only previewing, as in `w`. The pet dresses for it.
  std::optional<Weather> preview{};
};

template <>
struct Schema<Beacon> {
  static constexpr int32_t kLongestBytes = 187;
  static constexpr int32_t kFieldCount = 17;
  static constexpr Array<int32_t, 6> kCoarseCodes = {{0, 1, 2, 3, 4, 5}};
  static constexpr Array<int32_t, 2> kFacingCodes = {{0, 1}};
  static constexpr Array<int32_t, 9> kWeatherCodes = {{-1, 0, 1, 2, 3, 4, 5, 6, 7}};
  static constexpr Array<int32_t, 9> kPreviewCodes = {{-1, 0, 1, 2, 3, 4, 5, 6, 7}};

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(
        ChoiceField<CoarseState>{{"s", Presence::kRequired}, kCoarseCodes, CoarseState::kIdle, Outside::kRefuse},
        record.coarse);
    visit(NumberField{{"f", Presence::kRequired}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.frame);
    visit(ChoiceField<Mode>{{"m", Presence::kRequired}, {}, {}, Outside::kRefuse}, record.mode);
    visit(NumberField{{"x", Presence::kMayMiss}, 0, 100, /*decimals=*/2, Outside::kClamp}, record.x);
    visit(NumberField{{"y", Presence::kMayMiss}, 0, 100, /*decimals=*/2, Outside::kClamp}, record.y);
    visit(ChoiceField<Facing>{{"d", Presence::kMayMiss}, kFacingCodes, {}, Outside::kRefuse}, record.facing);
    visit(ChoiceField<Weather>{{"w", Presence::kMayMiss}, kWeatherCodes, {}, Outside::kIgnore}, record.weather);
    visit(NumberField{{"t", Presence::kMayMiss}, -999, 999, /*decimals=*/1, Outside::kIgnore}, record.temperature);
    visit(ChoiceField<State>{{"st", Presence::kMayMiss}, {}, {}, Outside::kIgnore}, record.state);
    visit(NumberField{{"ms", Presence::kMayMiss}, 0, 86400000, /*decimals=*/0, Outside::kRefuse}, record.stateMs);
    visit(NumberField{{"id", Presence::kMayMiss}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.device);
    visit(NumberField{{"b", Presence::kMayMiss}, 0, 65535, /*decimals=*/0, Outside::kRefuse}, record.boot);
    visit(NumberField{{"n", Presence::kMayMiss}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.sequence);
    visit(NumberField{{"k", Presence::kMayMiss}, 0, 255, /*decimals=*/0, Outside::kRefuse}, record.steering);
    visit(NumberField{{"p", Presence::kMayMiss}, 0, 1600, /*decimals=*/0, Outside::kClamp}, record.heartsMs);
    visit(NumberField{{"e", Presence::kMayMiss}, 0, 9000, /*decimals=*/0, Outside::kClamp}, record.blinkMs);
    visit(ChoiceField<Weather>{{"v", Presence::kMayMiss}, kPreviewCodes, {}, Outside::kIgnore}, record.preview);
  }
};

}  // namespace twinpet
