#include "cards.hpp"
#include "program.hpp"

namespace {

void validate(StrictInput& input) {
  for (int hands = parse_int(input.read_word(), "T", 1, 1820); hands > 0; --hands) {
    for (const std::string& card : input.read_words(4)) {
      if (twenty_four::card_rank(card) != 0) continue;
      throw std::runtime_error("'" + card.substr(0, 20) + "' is not one of A, 2 to 10, J, Q, K");
    }
  }
}

}  // namespace

int main() { return run_validator(validate); }
