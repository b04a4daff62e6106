#include "game.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <ctime>
#include <numeric>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards.hpp"
#include "expression.hpp"
#include "keyboard.hpp"
#include "random.hpp"
#include "top_list.hpp"

namespace play24 {
namespace {

using twenty_four::Hand;

// Unbuffered, and silent about errors: the score is recorded even if the terminal is gone.
void say(const std::string& line) { judge::write_all(STDOUT_FILENO, line + "\n"); }

// The top four cards of a shuffled pack of 52.
Hand deal(Random& random) {
  std::array<int, 4 * twenty_four::ranks> pack{};
  std::iota(pack.begin(), pack.end(), 0);
  random.shuffle(pack);
  return {pack[0] / 4 + 1, pack[1] / 4 + 1, pack[2] / 4 + 1, pack[3] / 4 + 1};
}

Hand deal_solvable(Random& random) {
  for (;;) {
    const Hand hand = deal(random);
    if (!twenty_four::solve(hand).empty()) return hand;
  }
}

std::string card_names(const Hand& hand) {
  using twenty_four::card_name;
  return fmt::format("{} {} {} {}", card_name(hand[0]), card_name(hand[1]), card_name(hand[2]),
                     card_name(hand[3]));
}

enum class Round { won, lost, quit };

Round play_round(const Hand& hand, int seconds, Keyboard& keyboard) {
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(seconds);
  Entry entry = keyboard.read_line(deadline);
  while (entry.kind == Entry::line && judge::trim(entry.text).empty()) {
    say("The line is empty. Type an expression; the clock is still running.");
    entry = keyboard.read_line(deadline);
  }
  if (entry.kind == Entry::quit) return Round::quit;

  const std::string solution = fmt::format("One solution: {}", twenty_four::solve(hand).front().text);
  if (entry.kind == Entry::time_out) {
    say("Time is up. " + solution);
    if (!entry.text.empty()) keyboard.let_typing_end();
    return Round::lost;
  }
  const std::string fault = twenty_four::read_solution(entry.text, hand).fault;
  say(fault.empty() ? "Right!" : fmt::format("No, {}. {}", fault, solution));
  return fault.empty() ? Round::won : Round::lost;
}

int play_rounds(const Options& options) {
  Keyboard keyboard;
  say(
      fmt::format("Make 24 with + - * / and brackets, using each card once. A is 1, J 11, Q 12, K 13.\n"
                  "You have {} for each hand. Ctrl-C ends the game.",
                  judge::plural(options.seconds, "second")));
  Random random(options.seed);
  int score = 0;
  for (int lives = options.lives; lives > 0;) {
    const Hand hand = deal_solvable(random);
    say(fmt::format("\nLives {}  Score {}  Cards: {}", lives, score, card_names(hand)));
    const Round round = play_round(hand, options.seconds, keyboard);
    if (round == Round::quit) break;
    if (round == Round::won) ++score;
    if (round == Round::lost) --lives;
  }
  return score;
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  return fmt::format("{:04}-{:02}-{:02}", local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

void show_best(const TopList& list, const std::string& path) {
  constexpr std::size_t shown = 10;
  say("\nBest scores");
  for (std::size_t i = 0; i < std::min(shown, list.records.size()); ++i) {
    const Record& record = list.records[i];
    say(fmt::format("{:3}. {:4}  {}  {}", i + 1, record.score, record.date, judge::shorten(record.name, 50)));
  }
  if (list.damaged_lines == 0) return;
  say(fmt::format("Skipped {} in {}.", judge::plural(list.damaged_lines, "damaged line"),
                  judge::escape_line(path)));
}

}  // namespace

void list_solutions(const Options& options) {
  Random random(options.seed);
  const Hand hand = options.hand.value_or(deal(random));
  const auto solutions = twenty_four::solve(hand);
  say(card_names(hand) + ": " +
      (solutions.empty() ? "no solution" : judge::plural(solutions.size(), "solution")));
  for (const auto& solution : solutions) say(solution.text);
}

void play(const Options& options) {
  const int score = play_rounds(options);
  say(fmt::format("\nGame over. Final score: {}", score));
  show_best(add_to_top_list(options.file, {score, today(), options.name}), options.file);
}

}  // namespace play24
