// generate KIND COUNT SEED: prints COUNT different hands of a kind, each with its cards in random order.

#include "hands.hpp"
#include "program.hpp"
#include "random.hpp"

namespace {

using twenty_four::Hand;
using twenty_four::hand_kinds;
using twenty_four::HandKind;

const HandKind& find_kind(const std::string& name) {
  std::string names;
  for (const HandKind& kind : hand_kinds) {
    if (kind.name == name) return kind;
    names.append(kind.name).append(", ");
  }
  throw std::runtime_error("KIND is one of " + names + "mixed");
}

// Moves the first hand of that kind from the deck to `dealt`, if there is one.
bool deal_one(const HandKind& kind, std::vector<Hand>& deck, std::vector<Hand>& dealt) {
  const auto hand = std::find_if(deck.begin(), deck.end(), kind.has);
  if (hand == deck.end()) return false;
  dealt.push_back(*hand);
  deck.erase(hand);
  return true;
}

std::vector<Hand> deal_mixed(std::vector<Hand> deck, std::size_t count, Random& random) {
  std::vector<HandKind> kinds(std::begin(hand_kinds), std::end(hand_kinds));
  std::vector<Hand> dealt;
  while (dealt.size() < count) {
    const auto kind = kinds.begin() + random.below(static_cast<int>(kinds.size()));
    if (!deal_one(*kind, deck, dealt)) kinds.erase(kind);
  }
  return dealt;
}

std::vector<Hand> deal_kind(const std::vector<Hand>& deck, std::size_t count, const HandKind& kind) {
  std::vector<Hand> dealt;
  for (const Hand& hand : deck) {
    if (kind.has(hand)) dealt.push_back(hand);
    if (dealt.size() == count) return dealt;
  }
  throw std::runtime_error("kind " + std::string(kind.name) + " has only " + std::to_string(dealt.size()) +
                           " hands");
}

void generate(const std::vector<std::string>& arguments) {
  if (arguments.size() != 3) throw std::runtime_error("usage: generate KIND COUNT SEED");
  std::vector<Hand> deck = twenty_four::all_hands();
  const int count = parse_int(arguments[1], "COUNT", 1, static_cast<int>(deck.size()));
  Random random(parse_number(arguments[2], "SEED", 0, max_seed));
  random.shuffle(deck);
  const std::vector<Hand> dealt = arguments[0] == "mixed" ? deal_mixed(deck, count, random)
                                                          : deal_kind(deck, count, find_kind(arguments[0]));

  std::printf("%d\n", count);
  for (Hand hand : dealt) {
    random.shuffle(hand);
    using twenty_four::card_name;
    std::printf("%s %s %s %s\n", card_name(hand[0]), card_name(hand[1]), card_name(hand[2]),
                card_name(hand[3]));
  }
}

}  // namespace

int main(int argc, char** argv) { return run_generator(argc, argv, generate); }
