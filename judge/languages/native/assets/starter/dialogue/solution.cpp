#include <iostream>

int main() {
  long long side = 0;
  while (side <= 0) {
    std::cout << "Side: ";
    if (!(std::cin >> side)) return 1;
  }
  std::cout << "Area: " << side * side << '\n';
}
