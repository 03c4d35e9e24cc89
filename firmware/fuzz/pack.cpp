// Any bytes as a character's pack. One that passes the check is drawn.
#include "app/figure.h"
#include "fuzz/fuzz.h"
#include "generated/spec/limits.h"
#include "generated/spec/screen.h"
#include "generated/sprite/check_pack.h"

namespace twinpet::fuzz {

// The first bytes choose the look, and the pack runs to the end, so that a read past it is seen.
void fuzzPack(std::string_view bytes) {
  static Array<uint16_t, kPetSize * kPetSize> pixels;
  static Easel easel;
  Input input(bytes);
  const auto state = input.takeWord<State>();
  Look look = plainLook(state, frameAt(static_cast<int32_t>(input.takeNumber(4) % kDayMs)));
  look.facing = input.takeWord<Facing>();

  app::Figures figures;
  figures.store(spanOf(input.rest()));
  const std::optional<app::Figure> figure = figures.find(figures.storedId());
  if (!figure) return;
  expect(bytesIn(figure->name()) <= kMaxNameBytes, "a name has a bound");
  Canvas canvas = {pixels, kPetSize, kPetSize};
  figure->draw(canvas, easel, look, {0, 0, kPetSize});
}

}  // namespace twinpet::fuzz
