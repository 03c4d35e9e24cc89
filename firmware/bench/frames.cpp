// Draws every built-in character in every state and weather, for `npm run bench` to count under callgrind.
#include <cstdio>

#include "app/device.h"
#include "generated/font_glyphs.h"
#include "generated/screens/draw_screens.h"
#include "generated/screens/frame_pacer.h"

twinpet::Span<const uint8_t> twinpet::board::dataFlash(Partition /*partition*/) { return {}; }

namespace twinpet::app {
namespace {

Array<uint16_t, kScreenWidth * kScreenHeight> pixels;
RasterBuffers buffers = newRasterBuffers();
Device device;
Act act = noAct();

// A dance with three layers over it. Each moves every bone and the face, by up to 22 degrees, at the usual height.
void startDancing() {
  static Array<uint8_t, kDanceHeadBytes + 2 * kDanceFrameBytes> dance = {{'T', 'P', 'D', 1, 2, 0, 0, 0, 0xff, 0x7f}};
  for (int32_t frame = kDanceHeadBytes; frame < dance.length(); frame += kDanceFrameBytes) {
    for (int32_t bone = 1; bone < kDanceBoneCount; ++bone) {
      const int32_t steps = (frame + 23 * bone) % 64;
      const int32_t angles = steps | steps << kAngleBits | steps << 2 * kAngleBits;
      for (int32_t byte = 0; byte < 4; ++byte)
        dance[frame + 4 * bone + byte] = static_cast<uint8_t>(angles >> 8 * byte);
    }
    dance[frame + kHeightAt] = (kOne - kLeastHeight) / kHeightStep;
  }
  act.motion = kProceduralCount;
  act.atMs = 20;
  while (!act.layers.isFull()) act.layers.push({dance, act.layers.length() == 0 ? 100 : 60, Mask::kWhole});
}

Frame busyFrame(CharacterId character, State state, Weather weather, int32_t minuteOfDay) {
  Look look = plainLook(state, 1);
  // In the middle of a blend, which poses two clips.
  look.formerState = State::kIdle;
  look.accessory = kAccessoryFor[weather];
  const StatusBar bar = {minuteOfDay, 210, {"Lobster"},        1, 2, Reach::kOnline, true, false,
                         false,       80,  TemperatureUnit::kC};
  return {{weather, minuteOfDay, 1},
          {character, {}},
          look,
          act,
          {72, 34, kPetSize},
          bar,
          Overlay::kNone,
          Language::kEn,
          {},
          false};
}

}  // namespace

// What callgrind counts.
[[gnu::noipa]] void drawWholeFrame(Canvas& canvas, const Frame& frame) {
  if (device.motionPanel.isOpen) {
    Painter painter(canvas, kFont, Language::kEn);
    const MotionsView motions = device.motions.view(false);
    drawMotionStage(painter, motions, act);
    frame.character.draw(canvas, buffers, frame.look, act, kTheatreSquare);
    drawMotionPanel(painter, device.motionPanel, motions, frame.character.pack.length() > 0);
  } else {
    drawFrame(canvas, buffers, frame);
  }
  if (device.chat.isOpen()) drawChat(canvas, device, 1);
  drawNotices(canvas, device);
}

// While it dances, a state that hides the dance is blending out of it.
void drawStateFrames(Canvas& canvas, const char* note) {
  for (const CharacterId character : kCharacterIds) {
    for (const State state : kStates) {
      for (const Weather weather : kWeathers) {
        for (const int32_t hour : {13, 23}) {
          drawWholeFrame(canvas, busyFrame(character, state, weather, hour * 60));
          std::printf("%s, %s, %s, %d:00%s\n", nameOf(character).data(), nameOf(state).data(), nameOf(weather).data(),
                      hour, note);
        }
      }
    }
  }
}

// With as many files loaded as can be.
void drawPanelFrames(Canvas& canvas) {
  SceneMessage scene = {{}, {}, kProceduralCount, kProceduralCount, true, {}};
  for (int32_t motion = kProceduralCount; motion < kMaxLoaded; ++motion) {
    appendHexNumber(scene.loaded, motion);
    device.motions.hear(device.pet,
                        MotionMessage{motion, false, {"蟹蟹蟹蟹蟹蟹蟹蟹蟹蟹蟹蟹蟹"}, motion, 100, kUsualSpeed, {}, {}});
  }
  device.motions.hear(device.pet, scene);
  device.motionPanel.open(PanelPage::kCharacter, device.motions.view(false));
  for (const CharacterId character : kCharacterIds) {
    for (const Weather weather : kWeathers) {
      drawWholeFrame(canvas, busyFrame(character, State::kPerform, weather, 0));
      std::printf("%s, the character panel, %s\n", nameOf(character).data(), nameOf(weather).data());
    }
  }
  device.motionPanel = {};
}

// With a full page, and a line of trouble over it.
void drawChatFrames(Canvas& canvas) {
  device.chat.open();
  device.config.pairing.key.append("00");
  device.chat.hear(PageMessage{0, 2 * kChatRows, true});
  for (int32_t index = 0; index < kChatRows; ++index) {
    device.chat.hear(LineMessage{index, Speaker::kOwner, {"蟹蟹蟹蟹蟹蟹蟹蟹蟹蟹蟹蟹蟹"}});
  }
  for (const CharacterId character : kCharacterIds) {
    for (const Weather weather : kWeathers) {
      Frame frame = busyFrame(character, State::kTalk, weather, 23 * 60);
      frame.square = kChatSquare;
      drawWholeFrame(canvas, frame);
      std::printf("%s, CHAT, %s\n", nameOf(character).data(), nameOf(weather).data());
    }
  }
}

}  // namespace twinpet::app

int main() {
  using namespace twinpet;
  Canvas canvas = {app::pixels, kScreenWidth, kScreenHeight};
  app::device.sessions.set({1, 0, 1, {"payments"}, {" 2"}, {"claude"}, SessionMark::kWaiting, 75});
  app::drawStateFrames(canvas, "");
  app::startDancing();
  app::drawStateFrames(canvas, ", dancing");
  app::drawPanelFrames(canvas);
  app::drawChatFrames(canvas);
  return 0;
}
