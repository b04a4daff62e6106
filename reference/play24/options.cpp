#include "options.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "expression.hpp"

namespace play24 {
namespace {

template <class Number>
Number number_option(std::string_view option, std::string_view value, Number low, Number high) {
  const auto number = judge::parse_number<Number>(value);
  if (number && *number >= low && *number <= high) return *number;
  throw judge::InputError(
      fmt::format("{} takes a whole number from {} to {}, not '{}'", option, low, high, value));
}

void set_option(Options& options, std::string_view option, std::string_view value) {
  const std::vector<std::string> known = {"--lives", "--seconds", "--seed", "--file", "--name"};
  if (!judge::contains(known, option)) {
    const auto guess = judge::closest_word(option, known);
    throw judge::InputError(fmt::format("unknown option '{}'; {}", option,
                                        guess ? "did you mean " + *guess + "?" : "see --help"));
  }
  if (value.empty()) throw judge::InputError(fmt::format("{} needs a value", option));
  if (option == "--lives") options.lives = number_option(option, value, 1, 1000);
  if (option == "--seconds") options.seconds = number_option(option, value, 1, 3600);
  if (option == "--seed") options.seed = number_option<std::uint64_t>(option, value, 0, UINT64_MAX);
  if (option == "--file") options.file = value;
  if (option == "--name") options.name = value;
}

twenty_four::Hand parse_hand(const std::vector<std::string_view>& cards) {
  twenty_four::Hand hand{};
  if (cards.size() != hand.size()) {
    throw judge::InputError(
        fmt::format("a hand has four cards, as in 'solve A 5 5 5'; found {}", cards.size()));
  }
  for (std::size_t i = 0; i < hand.size(); ++i) {
    hand[i] = twenty_four::parse_card(cards[i]);
    if (hand[i] == 0) {
      throw judge::InputError(fmt::format("'{}' is not a card: A, 2 to 10, J, Q or K", cards[i]));
    }
  }
  return hand;
}

void set_command(Options& options, const std::vector<std::string_view>& words) {
  if (words.empty()) return;
  if (words[0] != "solve") {
    throw judge::InputError(fmt::format("unknown command '{}'; the only one is 'solve'", words[0]));
  }
  options.command = Options::Command::solve;
  if (words.size() > 1) options.hand = parse_hand({words.begin() + 1, words.end()});
}

}  // namespace

const std::string_view usage = R"(Make 24 from four cards with + - * / and brackets. A is 1, J 11, Q 12, K 13.

  play24 [OPTIONS]        play against the clock
  play24 solve [CARDS]    list every solution of a hand such as A 5 5 5, or of a random deal

  --lives N      wrong answers and time-outs until the game ends (3)
  --seconds N    time for each hand (60)
  --seed N       the same seed deals the same hands (random)
  --file PATH    where scores are kept (TopList.txt)
  --name NAME    your name in that list (your user name)
)";

Options parse_options(const std::vector<std::string_view>& arguments) {
  Options options;
  options.seed = std::chrono::system_clock::now().time_since_epoch().count();
  const char* user = std::getenv("USER");
  options.name = user != nullptr ? user : "";

  std::vector<std::string_view> words;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view argument = arguments[i];
    if (argument == "--help" || argument == "-h") return {Options::Command::help};
    if (!argument.starts_with("--")) {
      for (const std::string_view word : judge::split_words(argument)) words.push_back(word);
    } else if (const std::size_t equals = argument.find('='); equals != std::string_view::npos) {
      set_option(options, argument.substr(0, equals), argument.substr(equals + 1));
    } else {
      set_option(options, argument, ++i < arguments.size() ? arguments[i] : "");
    }
  }
  set_command(options, words);
  return options;
}

}  // namespace play24
