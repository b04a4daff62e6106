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

// Draws a kind for each hand, and takes the next hand of that kind that is still in the deck.
std::vector<Hand> deal_mixed(const std::vector<Hand>& deck, std::size_t count, Random& random) {
  struct Cursor {
    const HandKind* kind;
    std::size_t place;
  };
  std::vector<Cursor> cursors;
  for (const HandKind& kind : hand_kinds) cursors.push_back({&kind, 0});
  std::vector<bool> taken(deck.size());
  std::vector<Hand> dealt;
  while (dealt.size() < count) {
    const auto cursor = cursors.begin() + random.below(static_cast<int>(cursors.size()));
    std::size_t& place = cursor->place;
    while (place < deck.size() && (taken[place] || !cursor->kind->has(deck[place]))) ++place;
    if (place == deck.size()) {
      cursors.erase(cursor);
    } else {
      taken[place] = true;
      dealt.push_back(deck[place]);
    }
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
