// The chip's generator is truly random only while the radio or the ADC feeds it noise. So it seeds mbedTLS's, once.
#include <bootloader_random.h>
#include <esp_system.h>
#include <mbedtls/ctr_drbg.h>

#include "app/board.h"
#include "boards/esp32/parts.h"

namespace {

// Four times the generator's key, in case the noise is poor.
constexpr size_t kSeedBytes = 128;

mbedtls_ctr_drbg_context generator;

// mbedTLS calls this again now and then. That adds to its state, so bytes without noise do no harm.
int readChip(void* /*context*/, unsigned char* bytes, size_t count) {
  esp_fill_random(bytes, count);
  return 0;
}

// A restart is better than a key that can be guessed.
void insist(int status) {
  if (status != 0) esp_system_abort("The random generator failed");
}

}  // namespace

namespace twinpet::esp32 {

void seedRandom() {
  mbedtls_ctr_drbg_init(&generator);
  mbedtls_ctr_drbg_set_entropy_len(&generator, kSeedBytes);
  bootloader_random_enable();
  insist(mbedtls_ctr_drbg_seed(&generator, readChip, nullptr, nullptr, 0));
  bootloader_random_disable();
}

}  // namespace twinpet::esp32

namespace twinpet::board {

uint32_t randomBits() {
  uint32_t bits = 0;
  insist(mbedtls_ctr_drbg_random(&generator, reinterpret_cast<unsigned char*>(&bits), sizeof bits));
  return bits;
}

}  // namespace twinpet::board
