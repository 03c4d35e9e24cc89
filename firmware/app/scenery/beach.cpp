#include "app/scenery/layers.h"
#include "generated/pet/random.h"

namespace twinpet::app::scenery {
namespace {

constexpr int32_t kDrySandRow = 99;

// clang-format off
constexpr Array<std::string_view, 9> kStarfishArt = {{
    "....0......",
    "....00.....",
    "...000..00.",
    "0000200001.",
    ".10222001..",
    "..002001...",
    "..000000...",
    ".001.1100..",
    ".11....11..",
}};

constexpr Array<std::string_view, 7> kShellArt = {{
    "..33333..",
    ".3343433.",
    "343434343",
    "343434343",
    ".3343433.",
    "..43334..",
    "..44444..",
}};

constexpr Array<std::string_view, 24> kSnowmanArt = {{
    "........22222........",
    "........22222........",
    "........33333........",
    "......222222222......",
    ".......1000001.......",
    "......100000001......",
    "......100200201......",
    "......100004444......",
    "......110000001......",
    ".5.....1100001.....5.",
    "55....333333333....55",
    "..5...133333331...5..",
    "...5.11330000001.5...",
    "....5103300000015....",
    "....1103302000001....",
    "...110000000000001...",
    "...110000002000001...",
    "...110000000000001...",
    "...111000002000001...",
    "...111000000000001...",
    "....1110000000001....",
    "....1111100000011....",
    "...111111111111111...",
    ".....11111111111.....",
}};
// clang-format on

constexpr Array<Oval, 4> kPuddles = {{{30, 111, 19, 3}, {62, 127, 15, 3}, {186, 124, 20, 4}, {140, 107, 14, 2}}};

struct GroundColours {
  Colour far;
  Colour near;
  Colour shade;
};

GroundColours groundIn(Weather weather) {
  if (weather == Weather::kSnow) return {0xe0e8fc, 0xf0f4ff, 0xc0d0ec};
  if (isPouring(weather)) return {0xe4c898, 0xecd4a4, 0xc8a87c};
  return {0xf8dca0, 0xffecbc, 0xe4c088};
}

void drawSurf(Canvas& canvas, const Scenery& scenery, const Light& light) {
  constexpr int32_t kSurfStep = 4;
  const Ink water = inkOf(litWater(light, kShallowsColour));
  const Ink foam = inkOf(blend(litNear(light, 0xffffff), 0xffffff, 48));
  const Ink wet = nearInk(light, groundIn(scenery.weather).shade);
  const int32_t tide = swell(scenery.frame, 72, 24);
  for (int32_t x = 0; x < kScreenWidth; x += kSurfStep) {
    const int32_t curve = swell(x + scenery.frame / 3, 68, 14) + swell(x + 30, 164, 10);
    const int32_t edge = kShoreRow + (44 + tide + curve) / 16;
    const int32_t wetEnd = kDrySandRow + curve / 16 - 1;
    fillBox(canvas, x, kShoreRow, kSurfStep, edge - kShoreRow, water);
    fillBox(canvas, x, edge + 2, kSurfStep, wetEnd - edge - 2, wet);
    fillBox(canvas, x, edge, kSurfStep, 2, foam);
    if (scramble(x) % 3 == 0) fillBox(canvas, x, edge - 2, kSurfStep - 1, 1, foam);
  }
}

void drawSandGrains(Canvas& canvas, Ink ink) {
  for (int32_t grain = 0; grain < 30; ++grain) {
    const int32_t luck = scramble(grain + 300);
    const int32_t y = kDrySandRow + 3 + (luck >> 4) % (kScreenHeight - kDrySandRow - 4);
    paintRun(canvas, grain * 8 + luck % 8, y, 1 + (luck >> 12) % 3, ink);
  }
}

void drawPuddles(Canvas& canvas, const Scenery& scenery, const Light& light) {
  const Ink bank = nearInk(light, groundIn(scenery.weather).shade);
  const Ink water = nearInk(light, 0x98bce0);
  const Ink ripple = nearInk(light, 0xf0f8ff);
  for (const Oval& puddle : kPuddles) {
    paintOval(canvas, {puddle.x, puddle.y - 1, puddle.radiusX + 1, puddle.radiusY}, bank);
    paintOval(canvas, puddle, water);
    const int32_t time = scenery.frame + puddle.radiusX;
    const int32_t x = puddle.x + scramble(time / 6 + puddle.x) % 13 - 6;
    const int32_t reach = 2 + time % 6;
    paintRun(canvas, x - reach + 1, puddle.y - 1, 2 * reach - 1, ripple);
    paintRun(canvas, x - reach + 1, puddle.y + 1, 2 * reach - 1, ripple);
    plot(canvas, x - reach, puddle.y, ripple);
    plot(canvas, x + reach, puddle.y, ripple);
  }
}

void drawSnowman(Canvas& canvas, const Light& light) {
  const Array<Ink, 6> inks = {{inkOf(blend(light.tint, 0xffffff, 110)), nearInk(light, 0xa8b8dc),
                               nearInk(light, 0x384058), nearInk(light, 0x40a878), nearInk(light, 0xff9030),
                               nearInk(light, 0x886040)}};
  paintArt(canvas, {14, 98}, kSnowmanArt, inks);
}

void drawSeashells(Canvas& canvas, const Light& light) {
  const Array<Ink, 5> inks = {{nearInk(light, 0xf89860), nearInk(light, 0xd07048), nearInk(light, 0xffc890),
                               nearInk(light, 0xfff8f4), nearInk(light, 0xe8a0a8)}};
  paintArt(canvas, {16, 119}, kStarfishArt, inks);
  paintArt(canvas, {213, 124}, kShellArt, inks);
}

}  // namespace

void drawBeach(Canvas& canvas, const Scenery& scenery, const Light& light) {
  const GroundColours ground = groundIn(scenery.weather);
  paintBands(canvas, kShoreRow, kScreenHeight, 3, litNear(light, ground.far), litNear(light, ground.near));
  drawSurf(canvas, scenery, light);
  drawSandGrains(canvas, nearInk(light, ground.shade));
  if (isPouring(scenery.weather)) drawPuddles(canvas, scenery, light);
  if (scenery.weather == Weather::kSnow) {
    drawSnowman(canvas, light);
  } else {
    drawSeashells(canvas, light);
  }
}

// A veil, so that it also darkens puddles and shells.
void drawGroundShadow(Canvas& canvas, const Scenery& scenery, const Light& light, Spot feet) {
  veilOval(canvas, {feet.x, feet.y, 22, 3}, nearInk(light, scenery.weather == Weather::kSnow ? 0x3858a8 : 0x704028));
}

}  // namespace twinpet::app::scenery
