// The probe's pictures. Each is its RGB565 pixels as bytes, and stays valid until the next.
#pragma once

#include <string_view>

#include "generated/pet/look.h"

namespace twinpet::probe {

void loadPack(int32_t at, std::string_view piece);
std::string_view paintFigure(int32_t figure, int32_t size, Look look, Accessory accessory);
std::string_view paintPanels(std::string_view text, int32_t scroll);

}  // namespace twinpet::probe
