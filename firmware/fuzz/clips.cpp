// Any bytes as a character's pack, or as a baked dance. What passes its check is drawn.
// The first bytes choose the moment, and the clip runs to the end, so that a read past it is seen.
#include "app/screen/loaded_character.h"
#include "fuzz/fuzz.h"
#include "generated/motion/animate.h"
#include "generated/spec/limits.h"
#include "generated/spec/screen.h"

namespace twinpet::fuzz {
namespace {

int32_t takeMs(Input& input) { return static_cast<int32_t>(input.takeNumber(4) % kDayMs); }

void draw(const CharacterView& character, const Look& look, const Act& act) {
  static Array<uint16_t, kPetSize * kPetSize> pixels;
  static RasterBuffers buffers;
  Canvas canvas = {pixels, kPetSize, kPetSize};
  drawCharacterView(canvas, buffers, character, look, act, {0, 0, kPetSize});
}

}  // namespace

void fuzzPack(std::string_view bytes) {
  Input input(bytes);
  const auto state = input.takeWord<State>();
  Act act = noAct();
  act.atMs = takeMs(input);
  act.motion = input.takeBelow(kProceduralCount);
  Look look = plainLook(state, frameAt(act.atMs));
  look.facing = input.takeWord<Facing>();

  // One frame of a dance, which carries the sprite about.
  const Span<const uint8_t> dance = bytesOf(input.take(kDanceHeadBytes + kDanceFrameBytes));
  if (isSoundDance(dance)) act.layers.push({dance, 100, Mask::kWhole});

  app::LoadedCharacters characters;
  characters.store(bytesOf(input.rest()));
  const std::optional<CharacterView> character = characters.find(characters.storedId());
  if (!character) return;
  expect(bytesIn(character->name) <= kMaxNameBytes, "a name has a bound");
  draw(*character, look, act);
}

void fuzzDance(std::string_view bytes) {
  Input input(bytes);
  const CharacterView character = builtInCharacter(input.takeWord<CharacterId>());
  Look look = plainLook(State::kPerform, input.takeBelow(2 * kBlendFrames));
  look.formerState = input.takeWord<State>();
  look.accessory = input.takeWord<Accessory>();
  Act act = noAct();
  act.motion = kProceduralCount;
  act.atMs = takeMs(input);

  Input layers(input.take(size_t{2} * kMaxLayers));
  const Span<const uint8_t> dance = bytesOf(input.rest());
  if (!isSoundDance(dance)) return;
  act.layers.push({dance, 100, Mask::kWhole});
  while (!layers.rest().empty()) act.layers.push({dance, layers.takeBelow(101), layers.takeWord<Mask>()});
  draw(character, look, act);
}

}  // namespace twinpet::fuzz
