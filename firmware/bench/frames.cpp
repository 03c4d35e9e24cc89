// Draws every built-in character in every state and weather, for `npm run bench` to count under callgrind.
#include <cstdio>

#include "app/chat/draw_chat.h"
#include "app/frame.h"
#include "app/notices/draw_notices.h"
#include "generated/spec/screen.h"

namespace twinpet::app {
namespace {

Array<uint16_t, kScreenWidth * kScreenHeight> pixels;
Easel easel = newEasel();
Device device;
Act act = noAct();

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
  drawFrame(canvas, easel, frame);
  if (device.chat.isOpen()) drawChat(canvas, device, 1);
  drawNotices(canvas, device);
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
  for (const CharacterId character : kCharacterIds) {
    for (const State state : kStates) {
      for (const Weather weather : kWeathers) {
        for (const int32_t hour : {13, 23}) {
          app::drawWholeFrame(canvas, app::busyFrame(character, state, weather, hour * 60));
          std::printf("%s, %s, %s, %d:00\n", nameOf(character).data(), nameOf(state).data(), nameOf(weather).data(),
                      hour);
        }
      }
    }
  }
  app::drawChatFrames(canvas);
  return 0;
}
