#include <iostream>
char s[20];
int main() {
  std::cin >> s + 1;
  std::cout << s[1] - '0' + 2 << '\n';
}
