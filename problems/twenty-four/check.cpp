// check INPUT OUTPUT ANSWER: a checker in testlib's protocol.

#include <cstdio>
#include <cstdlib>

#include "compare.hpp"

namespace {

std::string read_whole(const char* path) {
  std::FILE* file = std::fopen(path, "rb");
  if (file == nullptr) {
    std::perror(path);
    std::exit(twenty_four::Outcome::failure);
  }
  std::string text;
  char block[1 << 16];
  while (const std::size_t size = std::fread(block, 1, sizeof block, file)) text.append(block, size);
  std::fclose(file);
  return text;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) {
    std::fputs("usage: check INPUT OUTPUT ANSWER\n", stderr);
    return twenty_four::Outcome::failure;
  }
  const auto outcome =
      twenty_four::compare_outputs(read_whole(argv[1]), read_whole(argv[2]), read_whole(argv[3]));
  std::fprintf(stderr, "%s\n", outcome.message.c_str());
  return outcome.kind;
}
