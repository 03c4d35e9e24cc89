#pragma once

#include <string_view>

#include "runtime/text.h"

namespace twinpet::app {

// Text as the drawing functions take it.
inline Span<const uint8_t> bytesOf(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), bytesIn(text)};
}

}  // namespace twinpet::app
