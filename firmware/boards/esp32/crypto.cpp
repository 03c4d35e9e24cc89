// It needs nothing but mbedTLS 2.28, so native tests build this very file.
#include "app/crypto.h"

#include <mbedtls/gcm.h>
#include <mbedtls/md.h>
#include <mbedtls/platform_util.h>

#include <algorithm>

// In 2.28 this header does not say that its function is C.
extern "C" {
#include <mbedtls/constant_time.h>
}

namespace twinpet::crypto {
namespace {

// Every piece but the last must be whole blocks of 16 bytes.
constexpr int32_t kPieceBytes = 64;

// mbedTLS does not promise to decrypt in place, so the text goes through a copy, piece by piece.
bool runGcm(int direction, const Key& key, const Iv& iv, Span<const uint8_t> header, Span<uint8_t> text, uint8_t* tag) {
  mbedtls_gcm_context gcm;
  mbedtls_gcm_init(&gcm);
  bool isFine = mbedtls_gcm_setkey(&gcm, MBEDTLS_CIPHER_ID_AES, key.begin(), key.length() * 8) == 0 &&
                mbedtls_gcm_starts(&gcm, direction, iv.begin(), iv.length(), header.begin(), header.length()) == 0;
  Array<uint8_t, kPieceBytes> piece;
  for (int32_t at = 0; isFine && at < text.length(); at += kPieceBytes) {
    const int32_t count = std::min(kPieceBytes, text.length() - at);
    std::copy_n(&text[at], count, piece.begin());
    isFine = mbedtls_gcm_update(&gcm, count, piece.begin(), &text[at]) == 0;
  }
  isFine = isFine && mbedtls_gcm_finish(&gcm, tag, kTagBytes) == 0;
  mbedtls_platform_zeroize(piece.begin(), kPieceBytes);
  mbedtls_gcm_free(&gcm);
  return isFine;
}

}  // namespace

bool hmac(const Key& key, Span<const uint8_t> data, Key& result) {
  const mbedtls_md_info_t* sha256 = mbedtls_md_info_from_type(MBEDTLS_MD_SHA256);
  return mbedtls_md_hmac(sha256, key.begin(), key.length(), data.begin(), data.length(), result.begin()) == 0;
}

bool seal(const Key& key, const Iv& iv, Span<const uint8_t> header, Span<uint8_t> text, Span<uint8_t> tag) {
  return tag.length() == kTagBytes && runGcm(MBEDTLS_GCM_ENCRYPT, key, iv, header, text, tag.begin());
}

bool unseal(const Key& key, const Iv& iv, Span<const uint8_t> header, Span<uint8_t> text, Span<const uint8_t> tag) {
  Array<uint8_t, kTagBytes> expected;
  const bool isGenuine = tag.length() == kTagBytes &&
                         runGcm(MBEDTLS_GCM_DECRYPT, key, iv, header, text, expected.begin()) &&
                         mbedtls_ct_memcmp(expected.begin(), tag.begin(), kTagBytes) == 0;
  if (!isGenuine) text.fill(0, 0, text.length());
  return isGenuine;
}

}  // namespace twinpet::crypto
