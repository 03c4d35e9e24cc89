#include "app/screen/loaded_character.h"

#include "generated/sprite/check_pack.h"

namespace twinpet::app {
namespace {

std::string_view paddedText(Span<const uint8_t> pack, int32_t at, int32_t capacity) {
  int32_t length = 0;
  while (length < capacity && pack[at + length] != 0) ++length;
  return {reinterpret_cast<const char*>(&pack[at]), static_cast<size_t>(length)};
}

}  // namespace

void LoadedCharacters::store(Span<const uint8_t> bytes) { pack_ = isSoundPack(bytes) ? bytes : Span<const uint8_t>(); }

std::optional<CharacterView> LoadedCharacters::find(std::string_view id) const {
  if (const auto builtIn = parseWord<CharacterId>(id)) return builtInCharacter(*builtIn);
  if (id.empty() || id != storedId()) return std::nullopt;
  return CharacterView{kCharacterIds[0], pack_, paddedText(pack_, kPackNameAt, kMaxNameBytes)};
}

std::string_view LoadedCharacters::storedId() const {
  return pack_.length() == 0 ? std::string_view() : paddedText(pack_, kPackIdAt, kMaxCharacterIdBytes);
}

}  // namespace twinpet::app
