// The board's cryptography. None is written by hand: the Cardputer uses mbedTLS, and the simulator node:crypto.
#pragma once

#include "runtime/array.h"

namespace twinpet::crypto {

using Key = Array<uint8_t, 32>;
using Iv = Array<uint8_t, 12>;
inline constexpr int32_t kTagBytes = 16;

// HMAC-SHA-256. If any of these is false, nothing that it wrote may be used.
bool hmac(const Key& key, Span<const uint8_t> data, Key& result);

// AES-256-GCM, in place. `header` is vouched for but not hidden, and `tag` has `kTagBytes`.
bool seal(const Key& key, const Iv& iv, Span<const uint8_t> header, Span<uint8_t> text, Span<uint8_t> tag);
bool unseal(const Key& key, const Iv& iv, Span<const uint8_t> header, Span<uint8_t> text, Span<const uint8_t> tag);

}  // namespace twinpet::crypto
