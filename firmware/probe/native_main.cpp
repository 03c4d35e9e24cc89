// The probe as a program, for the sanitizers: requests on standard input, and their replies on standard output.
#include <cstddef>
#include <cstdio>

#include "probe/probe.h"

int main() {
  using twinpet::probe::Request;
  static Request request;
  while (std::fread(&request, offsetof(Request, text), 1, stdin) == 1) {
    const auto textBytes = static_cast<size_t>(request.textBytes);
    if (textBytes > sizeof(request.text) || std::fread(&request.text, 1, textBytes, stdin) != textBytes) return 1;
    const std::string_view reply = twinpet::probe::answer(request);
    if (std::fwrite(reply.data(), 1, reply.size(), stdout) != reply.size()) return 1;
  }
  return 0;
}
