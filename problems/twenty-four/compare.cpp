#include "compare.hpp"

#include "formula.hpp"

namespace twenty_four {
namespace {

struct Rejection {
  Outcome outcome;
};

constexpr std::string_view blanks = " \t\r";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

// -1 unless the text is a count.
int parse_count(std::string_view text) {
  if (text.empty() || text.size() > 9 || text.find_first_not_of("0123456789") != text.npos) return -1;
  return std::stoi(std::string(text));
}

// Reads the non-blank lines of the input, the output or the answer. Only a fault in the output is blamed on
// the student.
class Lines {
 public:
  Lines(std::string_view text, Outcome::Kind blame, const char* label)
      : rest_(text), blame_(blame), label_(label) {
    if (rest_.substr(0, 3) == "\xEF\xBB\xBF") rest_.remove_prefix(3);
  }

  // Empty at the end.
  std::string_view next() {
    std::string_view line;
    while (line.empty() && !rest_.empty()) {
      const std::size_t length = std::min(rest_.find('\n'), rest_.size());
      line = trimmed(rest_.substr(0, length));
      rest_.remove_prefix(std::min(length + 1, rest_.size()));
      ++number_;
    }
    return line;
  }

  int number() const { return number_; }

  [[noreturn]] void reject(const std::string& message) const { throw Rejection{{blame_, label_ + message}}; }

  [[noreturn]] void reject_line(const std::string& message) const {
    reject("line " + std::to_string(number_) + ", " + message);
  }

 private:
  std::string_view rest_;
  Outcome::Kind blame_;
  const char* label_;
  int number_ = 0;
};

struct Deal {
  std::array<int, 4> cards{};
  std::string name;  // such as "hand 2 (3 3 8 8)"
};

Deal read_deal(Lines& input, int number) {
  std::string_view line = input.next();
  Deal deal{{}, "hand " + std::to_string(number) + " (" + std::string(line) + ")"};
  for (int& rank : deal.cards) {
    const std::string_view word = line.substr(0, line.find_first_of(blanks));
    rank = parse_card(word);
    if (rank == 0) input.reject_line("expected four cards");
    line = trimmed(line.substr(word.size()));
  }
  return deal;
}

struct Listed {
  Formula formula;
  std::string_view text;
  int line;
};

const Listed* find_formula(const std::vector<Listed>& list, const Formula& formula) {
  for (const Listed& listed : list) {
    if (listed.formula == formula) return &listed;
  }
  return nullptr;
}

// Reads a count, followed by that many different solutions.
std::vector<Listed> read_list(Lines& lines, const Deal& deal) {
  const std::string_view count_line = lines.next();
  if (count_line.empty()) lines.reject(deal.name + ": the output ends before the count of its solutions");
  const int count = parse_count(count_line);
  if (count < 0) lines.reject_line(deal.name + ": expected the count of its solutions, alone on the line");

  std::vector<Listed> list;
  while (static_cast<int>(list.size()) < count) {
    const std::string_view text = lines.next();
    if (text.empty() || parse_count(text) >= 0) {
      lines.reject(deal.name + ": the count says " + std::to_string(count) + ", but the list has " +
                   std::to_string(list.size()));
    }
    const Reading reading = read_solution(text, deal.cards);
    if (!reading.fault.empty()) lines.reject_line(deal.name + ": " + reading.fault);
    const Formula formula(reading.expression);
    if (const Listed* earlier = find_formula(list, formula)) {
      lines.reject_line(deal.name + ": a repeat of line " + std::to_string(earlier->line) +
                        ", the same formula");
    }
    list.push_back({formula, text, lines.number()});
  }
  return list;
}

// Reports a count that is too low. Without this, the message would call a solution missing that the student
// did print.
void reject_uncounted(Lines output, const Deal& deal, std::size_t count) {
  if (!read_solution(output.next(), deal.cards).fault.empty()) return;
  output.reject_line(deal.name + ": the count says " + std::to_string(count) + ", but the list goes on");
}

std::size_t compare_hand(const Deal& deal, Lines& output, Lines& answer) {
  const std::vector<Listed> expected = read_list(answer, deal);
  const std::vector<Listed> given = read_list(output, deal);
  reject_uncounted(output, deal, given.size());
  for (const Listed& listed : given) {
    if (find_formula(expected, listed.formula) != nullptr) continue;
    answer.reject(deal.name + ": it lacks the solution on line " + std::to_string(listed.line) +
                  " of the output");
  }
  for (const Listed& listed : expected) {
    if (find_formula(given, listed.formula) != nullptr) continue;
    output.reject(deal.name + ": missing solution " + std::string(listed.text) + " (" +
                  std::to_string(given.size()) + " of " + std::to_string(expected.size()) + " found)");
  }
  return expected.size();
}

}  // namespace

Outcome compare_outputs(std::string_view input, std::string_view output, std::string_view answer) {
  Lines input_lines(input, Outcome::failure, "the test's input, ");
  Lines output_lines(output, Outcome::wrong, "");
  Lines answer_lines(answer, Outcome::failure, "the expected answer, ");
  try {
    const int hands = parse_count(input_lines.next());
    if (hands < 1) input_lines.reject_line("expected the number of hands");
    std::size_t solutions = 0;
    for (int hand = 1; hand <= hands; ++hand) {
      solutions += compare_hand(read_deal(input_lines, hand), output_lines, answer_lines);
    }
    if (!output_lines.next().empty()) {
      output_lines.reject_line("after the last hand: expected no more output");
    }
    return {Outcome::accepted,
            "hands: " + std::to_string(hands) + ", solutions: " + std::to_string(solutions)};
  } catch (const Rejection& rejection) {
    return rejection.outcome;
  }
}

}  // namespace twenty_four
