#pragma once

#include <optional>
#include <string_view>

#include "generated/screens/character_view.h"

namespace twinpet::app {

// The characters that the device has: those built in, and one in its flash.
class LoadedCharacters {
 public:
  // Takes the pack that these bytes begin with, if it is sound.
  void store(Span<const uint8_t> bytes);

  [[nodiscard]] std::optional<CharacterView> find(std::string_view id) const;
  // Empty if the flash holds none.
  [[nodiscard]] std::string_view storedId() const;

 private:
  Span<const uint8_t> pack_;
};

}  // namespace twinpet::app
