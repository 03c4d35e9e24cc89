// Standard input is the serial port, one line each simulated tenth of a second. Serial output and packets go to
// standard output. An argument names a file with which the data partition begins. A restart ends the run.
#include <fstream>
#include <iostream>
#include <iterator>

#include "app/app.h"
#include "boards/scripted/world.h"

namespace {

constexpr uint32_t kTickMs = 10;
constexpr int32_t kTicksPerLine = 10;

}  // namespace

int main(int count, char** arguments) {
  using scripted::world;
  if (count > 1) {
    std::ifstream image(arguments[1], std::ios::binary);
    world.flash.assign(std::istreambuf_iterator<char>(image), {});
  }
  world.flash.resize(scripted::kFlashBytes, scripted::kErased);
  twinpet::app::start();
  for (std::string line; !world.wantsRestart && std::getline(std::cin, line);) {
    world.typed = line += '\n';
    for (int32_t tick = 0; tick < kTicksPerLine; ++tick, world.clockMs += kTickMs) twinpet::app::tick();
    std::cout << world.printed;
    for (const std::string& packet : world.sent) std::cout << packet << '\n';
    world.printed.clear();
    world.sent.clear();
  }
  return 0;
}
