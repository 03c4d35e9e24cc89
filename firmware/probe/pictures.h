// The probe's pictures. Each is its RGB565 pixels as bytes, and stays valid until the next.
#pragma once

#include <string_view>

#include "generated/motion/act.h"
#include "generated/pet/look.h"

namespace twinpet::probe {

void loadPack(int32_t at, std::string_view piece);
// What the characters that follow have in their slot. A dance is loaded in pieces, and then added as the next layer.
void startAct(int32_t motion, int32_t atMs);
void loadDance(int32_t at, std::string_view piece);
void addLayer(int32_t bytes, int32_t weight, Mask mask);
void offsetBone(Bone bone, const Vector& by);

std::string_view paintCharacter(int32_t character, int32_t size, Look look, Accessory accessory);
std::string_view paintPanels(std::string_view text, int32_t scroll);

}  // namespace twinpet::probe
