#include "app/screen.h"

#include "app/board.h"
#include "generated/spec/phrases.h"

namespace twinpet::app {
namespace {

// At most 30 frames a second, which leaves most of the loop's time to the keys.
constexpr int32_t kShortestFrameMs = 33;
// The sky while the time is unknown.
constexpr int32_t kMidMorning = 10 * 60;
// What the bar shows beside each previewed weather.
constexpr EnumMap<Weather, int8_t> kPreviewDegrees = {{0, 28, 22, 12, 7, 11, 15, -3, 19}};

Square squareOf(const Pet& pet) {
  return {pet.x * (kScreenWidth - kPetSize) / kGroundEdge,
          kBarHeight + pet.y * (kScreenHeight - kBarHeight - kPetSize) / kGroundEdge, kPetSize};
}

Reach reachOf(const Device& device) {
  if (device.wifi.isJoined()) return Reach::kOnline;
  return device.config.network.ssid.length() == 0 ? Reach::kOffline : Reach::kJoining;
}

StatusBar barOf(const Device& device, const Figure& figure) {
  const Settings& settings = device.config.settings;
  const Weather preview = device.companion.preview();
  StatusBar bar{};
  bar.minuteOfDay = device.clock.minuteOfDay();
  bar.reach = reachOf(device);
  bar.batteryPercent = device.battery.percent();
  if (preview == Weather::kUnknown) {
    bar.title.append(settings.name.length() > 0 ? std::string_view(settings.name) : figure.name());
  } else {
    bar.degrees = kPreviewDegrees[preview];
    bar.title.append(kPhrases[Phrase::kPreview][settings.language]);
    bar.title.append(kWeatherPhrases[preview][settings.language]);
  }
  for (const Session& session : device.pet.sessions) {
    if (session.status == SessionStatus::kWaiting) ++bar.waitingSessions;
    if (session.status == SessionStatus::kRunning) ++bar.runningSessions;
  }
  return bar;
}

}  // namespace

void Screen::poll(const Device& device, int32_t elapsedMs) {
  sceneMs_ = (sceneMs_ + elapsedMs % kDayMs) % kDayMs;
  restForMs_ = maxOf(restForMs_ - elapsedMs, 0);
  if (restForMs_ > 0) return;

  const Weather weather = device.companion.preview();
  const Square square = squareOf(device.pet);
  Look look = lookOf(device.pet);
  look.accessory = kAccessoryFor[weather];
  const bool hasMoved = square.left != shownSquare_.left || square.top != shownSquare_.top;
  if (shownLook_ && isSameLook(look, *shownLook_) && !hasMoved) return;

  const Settings& settings = device.config.settings;
  const Scene scene = {weather, device.clock.minuteOfDay().value_or(kMidMorning), frameAt(sceneMs_)};
  const Figure figure = device.figures.find(settings.character).value_or(kDefaultFigure);
  Canvas canvas = {pixels_, kScreenWidth, kScreenHeight};
  drawFrame(canvas, easel_,
            {scene, figure, look, square, barOf(device, figure), device.companion.overlay(), settings.language});
  board::showFrame(pixels_.begin());

  shownLook_ = look;
  shownSquare_ = square;
  restForMs_ = kShortestFrameMs;
}

}  // namespace twinpet::app
