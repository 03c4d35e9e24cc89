#include "app/screen/screen.h"

#include "app/board.h"
#include "app/chat/draw_chat.h"
#include "app/input/focus.h"
#include "app/notices/draw_notices.h"
#include "app/setup/draw_setup.h"
#include "generated/font_glyphs.h"
#include "generated/motion/animate.h"
#include "generated/screens/motions/draw_motion_panel.h"
#include "generated/ui/phrases/forecast_phrases.h"
#include "generated/ui/phrases/phrases.h"

namespace twinpet::app {
namespace {

// At most 30 frames a second, which leaves most of the loop's time to the keys.
constexpr int32_t kShortestFrameMs = 33;
constexpr int32_t kRestingFrameMs = 250;
// How often SETUP is drawn without a key, to show what the radio does.
constexpr int32_t kSetupBeatMs = 200;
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
  return device.wifi.isJoining() ? Reach::kJoining : Reach::kOffline;
}

StatusBar barOf(const Device& device, const LoadedCharacter& character) {
  const Settings& settings = device.config.settings;
  const Weather preview = device.companion.preview();
  StatusBar bar{};
  bar.minuteOfDay = device.clock.minuteOfDay();
  bar.reach = reachOf(device);
  if (device.config.pairing.key.length() > 0) bar.isLinked = device.link.path().has_value();
  bar.isMuted = device.config.preferences.mute;
  bar.isUndisturbed = settings.doNotDisturb;
  bar.batteryPercent = device.battery.percent();
  const Outlook& outlook = device.forecaster.outlook();
  bar.unit = device.config.weather.unit;
  if (outlook.weather != Weather::kUnknown) bar.temperature = outlook.temperature;
  if (preview != Weather::kUnknown) {
    bar.temperature = 10 * kPreviewDegrees[preview];
    bar.title.append(kPhrases[Phrase::kPreview][settings.language]);
    bar.title.append(kWeatherPhrases[preview][settings.language]);
  } else if (bar.temperature && device.forecaster.isNews()) {
    bar.title.append(kWeatherSource);
  } else {
    bar.title.append(settings.name.length() > 0 ? std::string_view(settings.name) : character.name());
  }
  bar.waitingSessions = countSessions(device.pet, SessionStatus::kWaiting);
  bar.runningSessions = countSessions(device.pet, SessionStatus::kRunning);
  return bar;
}

}  // namespace

bool Screen::poll(const Device& device, int32_t elapsedMs) {
  sceneryMs_ = (sceneryMs_ + elapsedMs % kDayMs) % kDayMs;
  sinceShownMs_ += minOf(elapsedMs, kMinuteMs - sinceShownMs_);
  const Focus focus = focusOf(device);
  isStale_ = isStale_ || device.guard.awaitsFrame() || (focus != Focus::kPet && device.keyboard.anyDown());
  const bool hasChatNews = focus == Focus::kChat && device.chat.revision() != shownChatRevision_;
  isStale_ = isStale_ || hasChatNews;
  // A reply's first words do not wait for their frame. Those that follow do.
  const bool isUrgent = hasChatNews && !showedChatNews_;
  if (!isUrgent && sinceShownMs_ < (isResting(device) ? kRestingFrameMs : kShortestFrameMs)) return false;

  Canvas canvas = {pixels_, kScreenWidth, kScreenHeight};
  if (!(focus == Focus::kSetup ? redrawSetup(canvas, device) : redrawPet(canvas, device))) return false;
  if (focus == Focus::kChat) drawChat(canvas, device, frameAt(sceneryMs_));
  drawNotices(canvas, device);
  board::showFrame(pixels_.begin());
  sinceShownMs_ = 0;
  shownChatRevision_ = device.chat.revision();
  showedChatNews_ = hasChatNews;
  isStale_ = false;
  return true;
}

bool Screen::redrawSetup(Canvas& canvas, const Device& device) {
  if (!isStale_ && sinceShownMs_ < kSetupBeatMs) return false;
  drawSetup(canvas, device, sceneryMs_ / kSetupBeatMs);
  shownLook_.reset();
  return true;
}

bool Screen::redrawPet(Canvas& canvas, const Device& device) {
  const Weather preview = device.companion.preview();
  const Weather weather = preview == Weather::kUnknown ? device.forecaster.outlook().weather : preview;
  const Square square = device.chat.isOpen() ? kChatSquare : squareOf(device.pet);
  Look look = lookOf(device.pet);
  look.accessory = kAccessoryFor[weather];
  const bool hasMoved = square.left != shownSquare_.left || square.top != shownSquare_.top;
  if (!takeUp(look, device.motions) && !hasMoved && !isStale_) return false;
  shownLook_ = look;
  shownSquare_ = square;

  const Settings& settings = device.config.settings;
  const Scenery scenery = {weather, device.clock.minuteOfDay().value_or(kMidMorning), frameAt(sceneryMs_)};
  const LoadedCharacter character = device.characters.find(settings.character).value_or(kDefaultCharacter);
  if (focusOf(device) == Focus::kMotions) {
    Painter painter(canvas, kFont, settings.language);
    const MotionsView motions = device.motions.view(device.link.path().has_value());
    drawMotionStage(painter, motions, act_);
    character.draw(canvas, buffers_, look, act_, kTheatreSquare);
    drawMotionPanel(painter, device.motionPanel, motions, character.pack.length() > 0);
    return true;
  }
  const JoinFailure failure =
      device.wifi.isFailureNews() && !device.chat.isOpen() ? device.wifi.failure() : JoinFailure{};
  const bool isCovered = !isPetInSight(focusOf(device));
  drawFrame(canvas, buffers_,
            {scenery, character, look, act_, square, barOf(device, character), device.companion.overlay(),
             settings.language, failure, isCovered});
  return true;
}

bool Screen::takeUp(const Look& look, const Motions& motions) {
  motions.fill(act_);
  const bool isDancing = showsAct(look.state, act_) && !motions.playhead().isPaused;
  const int32_t beat = isDancing ? sceneryMs_ / kDanceFrameMs : kNoFrame;
  const bool isSamePicture =
      isDancing || (shownLook_ && isSameLook(look, *shownLook_) && motions.revision() == shownRevision_);
  const bool isNews = !shownLook_ || beat != shownBeat_ || !isSamePicture;
  shownBeat_ = beat;
  shownRevision_ = motions.revision();
  return isNews;
}

}  // namespace twinpet::app
