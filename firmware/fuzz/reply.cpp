// Any bytes from the weather service: the reply to a search for a city, and then to the request for its forecast.
#include "fuzz/device.h"

namespace twinpet::fuzz {
namespace {

constexpr std::string_view kNextReply = "<step>";

void answerFetch(std::string_view reply) {
  scripted::world.reply = reply;
  // Each tick takes more than a byte.
  for (size_t count = 0; scripted::world.reply && count <= reply.size(); ++count) tick();
}

}  // namespace

// The first byte says whether the result is drawn.
void fuzzReply(std::string_view bytes) {
  Input input(bytes);
  const bool looks = input.takeBelow(16) == 1;
  powerOn();
  scripted::world.utcMsOfDay = 0;
  type("config weather.city Paris\n");
  answerFetch(input.takeUntil(kNextReply));
  if (scripted::world.printed.find("weather.city = ") != std::string::npos) answerFetch(input.rest());
  isLooking = looks;
  type("status\n");
  expectRecovery();
}

}  // namespace twinpet::fuzz
