#pragma once

#include <string_view>

#include "runtime/writer.h"

namespace twinpet {

inline constexpr int32_t kReplacementCharacter = 0xfffd;

constexpr bool isSurrogate(int32_t code) { return code >= 0xd800 && code <= 0xdfff; }

// False for cut-off and overlong characters, surrogates, and anything past U+10FFFF.
bool isUtf8(std::string_view text);

void putCharacter(Writer& out, int32_t code);

}  // namespace twinpet
