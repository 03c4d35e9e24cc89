// Lets a test call app/crypto.h. Each line is `ACTION KEY IV HEADER TEXT TAG` in hex, with a dash for no bytes.
// Each answer is `ok` or `refused`, and then what the call left in its outputs.
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

#include "app/crypto.h"

namespace {

// No longer than it must be, so that the sanitizer sees any step past the end.
using Bytes = std::vector<uint8_t>;

Bytes readBytes() {
  std::string hex;
  std::cin >> hex;
  Bytes bytes(hex.size() / 2);
  for (size_t index = 0; index < bytes.size(); ++index) bytes[index] = std::stoi(hex.substr(index * 2, 2), nullptr, 16);
  return bytes;
}

template <typename Fixed>
Fixed readFixed() {
  Fixed result{};
  std::copy_n(readBytes().begin(), result.length(), result.begin());
  return result;
}

twinpet::Span<uint8_t> spanOf(Bytes& bytes) { return {bytes.data(), static_cast<int32_t>(bytes.size())}; }

void answer(bool isFine, twinpet::Span<uint8_t> first, twinpet::Span<uint8_t> second = {}) {
  std::printf("%s ", isFine ? "ok" : "refused");
  for (const uint8_t byte : first) std::printf("%02x", byte);
  for (const uint8_t byte : second) std::printf("%02x", byte);
  std::printf("\n");
}

}  // namespace

int main() {
  namespace crypto = twinpet::crypto;
  for (std::string action; std::cin >> action;) {
    const auto key = readFixed<crypto::Key>();
    const auto iv = readFixed<crypto::Iv>();
    Bytes header = readBytes();
    Bytes text = readBytes();
    Bytes tag = readBytes();
    if (action == "hmac") {
      crypto::Key result{};
      answer(crypto::hmac(key, spanOf(text), result), result);
    } else if (action == "seal") {
      answer(crypto::seal(key, iv, spanOf(header), spanOf(text), spanOf(tag)), spanOf(text), spanOf(tag));
    } else {
      answer(crypto::unseal(key, iv, spanOf(header), spanOf(text), spanOf(tag)), spanOf(text));
    }
  }
}
