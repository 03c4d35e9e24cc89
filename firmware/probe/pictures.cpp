#include "probe/pictures.h"

#include "generated/characters/rigs.h"
#include "generated/characters/sprite_effects.h"
#include "generated/draw/draw_pet.h"
#include "generated/font_glyphs.h"
#include "generated/spec/probe.h"
#include "generated/sprite/check_pack.h"
#include "generated/sprite/draw_sprite.h"
#include "generated/ui/sampler.h"

namespace twinpet::probe {
namespace {

RasterBuffers buffers = newRasterBuffers();
Array<uint16_t, kMaxRigSize * kMaxRigSize> pixels{};
Array<uint8_t, kMaxDevicePackBytes> loadedPack{};
Array<Array<uint8_t, kDanceHeadBytes + kMaxDanceFrames * kDanceFrameBytes>, kMaxActLayers> dances{};
Act act = noAct();

Canvas clearCanvas(int32_t size) {
  Canvas canvas = {{pixels.begin(), size * size}, size, size};
  fillBox(canvas, 0, 0, size, size, kTransparent);
  return canvas;
}

std::string_view pixelsOf(const Canvas& canvas) {
  return {reinterpret_cast<const char*>(canvas.pixels.begin()), sizeof(uint16_t) * canvas.pixels.length()};
}

}  // namespace

void loadPack(int32_t at, std::string_view piece) {
  for (const char byte : piece) loadedPack[at++] = static_cast<uint8_t>(byte);
}

void startAct(int32_t motion, int32_t atMs) {
  act = noAct();
  act.motion = motion;
  act.atMs = atMs;
}

void loadDance(int32_t at, std::string_view piece) {
  for (const char byte : piece) dances[act.layers.length()][at++] = static_cast<uint8_t>(byte);
}

void addLayer(int32_t bytes, int32_t weight, Mask mask) {
  const Span<const uint8_t> dance = {dances[act.layers.length()].begin(), bytes};
  require(isSoundDance(dance));
  act.layers.push({dance, weight, mask});
}

void offsetBone(Bone bone, const Vector& by) { act.offsets[bone] = by; }

std::string_view paintCharacter(int32_t character, int32_t size, Look look, Accessory accessory) {
  Canvas canvas = clearCanvas(size);
  look.accessory = accessory;
  if (character != kLoadedPack) {
    drawPet(canvas, buffers, kRigs[kCharacterIds[character]], look, act, {0, 0, size});
  } else if (isSoundPack(loadedPack)) {
    drawSpritePet(canvas, loadedPack, kSpriteEffects, look, act, {0, 0, size});
  }
  return pixelsOf(canvas);
}

std::string_view paintPanels(std::string_view text, int32_t scroll) {
  Canvas canvas = clearCanvas(kSamplerSize);
  const Array<MenuItem, 2> items = {{{bytesOf(text), MenuSign::kChosen}, {bytesOf(text), MenuSign::kMore}}};
  drawSampler(canvas, kFont, items, scroll);
  return pixelsOf(canvas);
}

}  // namespace twinpet::probe
