#pragma once

#include <optional>
#include <string_view>

#include "generated/draw/rasterise.h"
#include "generated/motion/act.h"
#include "generated/pet/look.h"
#include "generated/spec/characters.h"

namespace twinpet::app {

// A character that is ready to draw: a built-in rig, unless it has a pack.
struct LoadedCharacter {
  CharacterId builtIn;
  Span<const uint8_t> pack;

  [[nodiscard]] std::string_view name() const;
  void draw(Canvas& canvas, RasterBuffers& buffers, const Look& look, const Act& act, const Square& square) const;
};

// The characters that the device has: those built in, and one in its flash.
class LoadedCharacters {
 public:
  // Takes the pack that these bytes begin with, if it is sound.
  void store(Span<const uint8_t> bytes);

  [[nodiscard]] std::optional<LoadedCharacter> find(std::string_view id) const;
  // Empty if the flash holds none.
  [[nodiscard]] std::string_view storedId() const;

 private:
  Span<const uint8_t> pack_;
};

inline constexpr LoadedCharacter kDefaultCharacter = {kCharacterIds[0], {}};

}  // namespace twinpet::app
