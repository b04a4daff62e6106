#include "limits.hpp"
#include "program.hpp"

namespace {

void validate(StrictInput& input) {
  for (int queries = 0;; ++queries) {
    const auto words = input.read_words(2);
    if (words[0] == "-1" && words[1] == "-1") {
      if (queries == 0) throw std::runtime_error("expected at least one query");
      return;
    }
    if (queries == clever_students::max_queries) {
      throw std::runtime_error("expected '-1 -1': too many queries");
    }
    parse_int(words[0], "N", 1, clever_students::max_question);
    parse_int(words[1], "M", 1, clever_students::max_number);
  }
}

}  // namespace

int main() { return run_validator(validate); }
