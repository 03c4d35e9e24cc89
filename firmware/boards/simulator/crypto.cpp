// Each call goes out of WebAssembly to desktop/device/simulator/virtual-crypto.ts.
#include "app/crypto.h"

#include "boards/simulator/host.h"

namespace host {

HOST(hmac) void hmac(const uint8_t* key, const uint8_t* data, int32_t length, uint8_t* result);
HOST(seal)
void seal(const uint8_t* key, const uint8_t* iv, const uint8_t* header, int32_t headerLength, uint8_t* text,
          int32_t length, uint8_t* tag);
HOST(unseal)
bool unseal(const uint8_t* key, const uint8_t* iv, const uint8_t* header, int32_t headerLength, uint8_t* text,
            int32_t length, const uint8_t* tag);

}  // namespace host

namespace twinpet::crypto {

bool hmac(const Key& key, Span<const uint8_t> data, Key& result) {
  host::hmac(key.begin(), data.begin(), data.length(), result.begin());
  return true;
}

bool seal(const Key& key, const Iv& iv, Span<const uint8_t> header, Span<uint8_t> text, Span<uint8_t> tag) {
  host::seal(key.begin(), iv.begin(), header.begin(), header.length(), text.begin(), text.length(), tag.begin());
  return true;
}

bool unseal(const Key& key, const Iv& iv, Span<const uint8_t> header, Span<uint8_t> text, Span<const uint8_t> tag) {
  return host::unseal(key.begin(), iv.begin(), header.begin(), header.length(), text.begin(), text.length(),
                      tag.begin());
}

}  // namespace twinpet::crypto
