// The whole firmware on the scripted board, and what must hold of it whatever it is sent.
#pragma once

#include "app/crypto.h"
#include "boards/scripted/world.h"
#include "fuzz/fuzz.h"

namespace twinpet::fuzz {

inline constexpr crypto::Key kPairingKey = {{7}};
// Without it, no frame is drawn.
inline bool isLooking = false;

// A new device, which is paired and on Wi-Fi. As on a real one, keys from its console confirm nothing.
void powerOn();
// One tick, this much later.
void tick(uint32_t afterMs = 0);
// Ticks until the serial port has taken all of it.
void type(std::string_view bytes);
// Whatever came before, the console still answers, and the device starts again from what it has stored.
void expectRecovery();

}  // namespace twinpet::fuzz
