#include "app/screen/loaded_character.h"

#include "generated/characters/rigs.h"
#include "generated/characters/sprite_effects.h"
#include "generated/draw/draw_pet.h"
#include "generated/sprite/check_pack.h"
#include "generated/sprite/draw_sprite.h"

namespace twinpet::app {
namespace {

std::string_view paddedText(Span<const uint8_t> pack, int32_t at, int32_t capacity) {
  int32_t length = 0;
  while (length < capacity && pack[at + length] != 0) ++length;
  return {reinterpret_cast<const char*>(&pack[at]), static_cast<size_t>(length)};
}

}  // namespace

std::string_view LoadedCharacter::name() const {
  return pack.length() == 0 ? kCharacterNames[builtIn] : paddedText(pack, kPackNameAt, kMaxNameBytes);
}

void LoadedCharacter::draw(Canvas& canvas, RasterBuffers& buffers, const Look& look, const Act& act,
                           const Square& square) const {
  if (pack.length() == 0) {
    drawPet(canvas, buffers, kRigs[builtIn], look, act, square);
  } else {
    drawSpritePet(canvas, pack, kSpriteEffects, look, act, square);
  }
}

void LoadedCharacters::store(Span<const uint8_t> bytes) { pack_ = isSoundPack(bytes) ? bytes : Span<const uint8_t>(); }

std::optional<LoadedCharacter> LoadedCharacters::find(std::string_view id) const {
  if (const auto builtIn = parseWord<CharacterId>(id)) return LoadedCharacter{*builtIn, {}};
  if (id.empty() || id != storedId()) return std::nullopt;
  return LoadedCharacter{kCharacterIds[0], pack_};
}

std::string_view LoadedCharacters::storedId() const {
  return pack_.length() == 0 ? std::string_view() : paddedText(pack_, kPackIdAt, kMaxCharacterIdBytes);
}

}  // namespace twinpet::app
