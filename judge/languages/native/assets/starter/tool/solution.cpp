#include <cctype>
#include <fstream>
#include <iostream>
#include <string>

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: FROM TO\n";
    return 2;
  }
  std::ifstream from(argv[1]);
  if (!from) {
    std::cerr << "cannot open " << argv[1] << '\n';
    return 1;
  }
  std::ofstream to(argv[2]);
  int count = 0;
  for (std::string line; std::getline(from, line); ++count) {
    for (char& c : line) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    to << line << '\n';
  }
  std::cout << count << " lines\n";
}
