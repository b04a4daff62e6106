// compare_benchmark EXPECTED OUTPUT: compares two files as the judge does, and exits as `cmp` would.

#include "compare/compare.hpp"

#include "base/files.hpp"

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const judge::Blob expected = judge::load_file(argv[1]);
  const judge::Blob output = judge::load_file(argv[2]);
  return judge::first_difference(expected.view(), output.view(), {}) ? 1 : 0;
}
