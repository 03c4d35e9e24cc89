#pragma once

namespace twinpet {

// Tests build with TWINPET_CHECKED, since a sanitizer cannot see an index that strays within one struct.
constexpr void require([[maybe_unused]] bool holds) {
#ifdef TWINPET_CHECKED
  if (!holds) __builtin_trap();
#endif
}

[[noreturn]] inline void unreachable() { __builtin_trap(); }

}  // namespace twinpet
