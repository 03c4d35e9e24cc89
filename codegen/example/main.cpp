#include <iostream>

#include "machine.h"

int main() {
  vending::Machine machine;
  const auto show = [&] { std::cout << machine.display.view() << '\n'; };

  machine.stock(vending::Snack::kMoonCake, 120);
  show();
  for (int coin = 0; coin < 2; ++coin) {
    machine.insert(100);
    show();
    machine.choose(vending::Snack::kMoonCake);
    show();
  }
  machine.choose(vending::Snack::kMoonCake);
  show();
}
