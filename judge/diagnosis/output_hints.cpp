#include "diagnosis/hint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "base/text.hpp"
#include "diagnosis/code_scanner.hpp"

namespace judge {
namespace {

using Words = std::vector<std::string_view>;

struct Outputs : WrongOutput {
  Words expected_words;
  Words output_words;
  const StudentCode* code;
};

/// It names no line, so other probes still have something to add.
Hint remark_on_output(std::string text) { return {{{.message = std::move(text)}}}; }

std::string quote_output(std::string_view text) { return fmt::format("\"{}\"", shorten(text, 40)); }

Words trimmed_lines(std::string_view text) {
  Words lines = list_of(split_lines(text), trim);
  std::erase(lines, "");
  return lines;
}

/// A piece of text that the program prints as it stands.
struct PrintedText {
  std::string text;
  CodePlace place;
};

/// Cuts a literal at its escapes and at what `printf`, `format` and f-strings fill in.
Words fixed_pieces(std::string_view literal) {
  Words pieces;
  while (!literal.empty()) {
    const std::size_t gap = std::min(literal.find_first_of("\\%{"), literal.size());
    pieces.push_back(trim(literal.substr(0, gap)));
    if (gap == literal.size()) break;
    const std::size_t end = literal[gap] == '\\'  ? gap + 1
                            : literal[gap] == '{' ? literal.find('}', gap)
                                                  : literal.find_first_of("diufegscn", gap);
    literal.remove_prefix(std::min(end, literal.size() - 1) + 1);
  }
  return pieces;
}

/// The literal texts that the program prints, such as prompts, and that the expected output lacks.
std::vector<PrintedText> unasked_texts(const Outputs& outputs) {
  constexpr std::size_t most_tried = 200;
  std::vector<PrintedText> texts;
  std::size_t tried = 0;
  for (const auto& line : outputs.code->code_lines()) {
    if (!has_any_word(line.code, {"cout", "printf", "puts", "print", "println", "input", "write"})) continue;
    for (const auto& literal : line.literals) {
      for (const auto piece : fixed_pieces(literal)) {
        if (piece.find_first_not_of("0123456789-. ") == std::string_view::npos || ++tried > most_tried) {
          continue;
        }
        if (has_text(outputs.output, piece) && !has_text(outputs.expected, piece)) {
          texts.push_back({std::string(piece), line.place});
        }
      }
    }
  }
  return texts;
}

/// If several lines hold the text, only watching the program can tell which of them printed it.
Hint hint_about_text(const std::string& words, const PrintedText& printed, const StudentCode& code) {
  const auto holds_it = [&](const CodeLine& line) {
    return std::ranges::any_of(line.literals,
                               [&](const auto& literal) { return has_text(literal, printed.text); });
  };
  return std::ranges::count_if(code.code_lines(), holds_it) == 1 ? conclusive_hint(words, printed.place, code)
                                                                 : remark_on_output(words);
}

Hint nothing_printed(const Outputs& outputs) {
  if (!outputs.output_words.empty()) return {};
  const StudentCode& code = *outputs.code;
  const auto lines = code.code_lines();
  const auto uses = [&](std::string_view word) {
    return std::ranges::count_if(lines,
                                 [&](const CodeLine& line) { return has_any_word(line.code, {word}); });
  };
  for (const auto& line : lines) {
    if (line.code.starts_with("def main(") && uses("main") == 1) {
      return conclusive_hint("The program printed nothing: main is defined, but never called.", line.place,
                             code);
    }
    const bool buffers = has_any_word(line.code, {"new"}) &&
                         has_any_word(line.code, {"PrintWriter", "BufferedWriter"}) &&
                         has_text(line.code, "System.out");
    if (buffers && uses("flush") + uses("close") + uses("true") + uses("try") == 0) {
      return conclusive_hint(
          "The program printed nothing: this writer keeps its text until flush() or close() is called.",
          line.place, code);
    }
  }
  return {};
}

Hint unasked_text(const Outputs& outputs) {
  const auto texts = unasked_texts(outputs);
  if (texts.empty()) return {};
  auto longest_first = texts;
  std::ranges::stable_sort(longest_first, std::greater(), [](const auto& one) { return one.text.size(); });
  std::string rest(outputs.output);
  for (const auto& printed : longest_first) rest = replace_all(rest, printed.text, " ");
  if (split_words(rest) != outputs.expected_words) return {};
  // The text may be the right answer to another test.
  const std::string words = fmt::format(
      "The program also prints {}, which is no part of this test's answer. If that is a prompt or a label, "
      "leave it out; print debugging output only to standard error.",
      quote_output(texts[0].text));
  return hint_about_text(words, texts[0], *outputs.code);
}

Hint extra_lines(const Outputs& outputs) {
  const Words wanted = trimmed_lines(outputs.expected);
  Words extra;
  std::size_t found = 0;
  for (const auto line : trimmed_lines(outputs.output)) {
    if (found < wanted.size() && line == wanted[found]) {
      ++found;
    } else {
      extra.push_back(line);
    }
  }
  if (found < wanted.size() || extra.empty() || wanted.empty()) return {};
  std::string words = fmt::format("The output is right but for {}, such as {}.",
                                  plural(extra.size(), "extra line"), quote_output(extra[0]));
  if (extra[0] == "None" && outputs.code->family() == Family::Python) {
    return remark_on_output(words + " None is the result of a function that returns nothing.");
  }
  for (const auto& printed : unasked_texts(outputs)) {
    if (!has_text(extra[0], printed.text)) continue;
    words += " If this is for debugging, print it to standard error, which is not judged.";
    return hint_about_text(words, printed, *outputs.code);
  }
  return {};
}

Hint printed_container(const Outputs& outputs) {
  const std::string_view output = outputs.output;
  const Family family = outputs.code->family();
  const bool shows_address = (family == Family::Python && has_text(output, " at 0x")) ||
                             (family == Family::Java && output.starts_with('[') && has_text(output, "@") &&
                              !has_text(outputs.expected, "@"));
  if (shows_address) {
    return remark_on_output(
        "The program prints an object's address instead of its items. Print them one by one.");
  }
  std::string bare(output);
  std::ranges::replace_if(
      bare, [](char c) { return contains(std::string_view("[](),'"), c); }, ' ');
  if (output.find_first_of("[(") == std::string_view::npos || split_words(bare) != outputs.expected_words) {
    return {};
  }
  return remark_on_output(
      fmt::format("The values are right, but printed with brackets and commas. {}",
                  family == Family::Python ? "print(*values) prints them bare." : "Print them one by one."));
}

Hint other_order(const Outputs& outputs) {
  const auto sorted = [](Words words) {
    std::sort(words.begin(), words.end());
    return words;
  };
  if (sorted(trimmed_lines(outputs.output)) == sorted(trimmed_lines(outputs.expected))) {
    return remark_on_output("The output has the right lines, in the wrong order.");
  }
  return {};
}

Hint joined_as_text(const Outputs& outputs) {
  const Words input = split_words(outputs.input);
  if (input.size() < 2 || outputs.output_words.size() != 1 || is_c_or_cpp(outputs.code->family())) return {};
  long long sum = 0;
  std::string joined;
  for (const auto word : input) {
    const auto number = parse_number<int>(word);
    if (!number) return {};
    sum += *number;
    joined += word;
  }
  if (outputs.output_words[0] != joined || trim(outputs.expected) != std::to_string(sum)) return {};
  return remark_on_output(
      "The numbers were joined as text instead of being added. + adds only if both sides are numbers.");
}

/// The first pair of words that differ, as (expected, output), if all such pairs are `related` numbers.
template <class Number, class Related>
std::optional<std::pair<std::string_view, std::string_view>> differ_only(const Outputs& outputs,
                                                                         Related related) {
  if (outputs.output_words.size() != outputs.expected_words.size()) return std::nullopt;
  std::optional<std::pair<std::string_view, std::string_view>> first;
  for (std::size_t index = 0; index < outputs.output_words.size(); ++index) {
    const std::pair words(outputs.expected_words[index], outputs.output_words[index]);
    if (words.first == words.second) continue;
    const auto expected = parse_number<Number>(words.first);
    const auto output = parse_number<Number>(words.second);
    if (!expected || !output || !related(*expected, *output, words.second)) return std::nullopt;
    if (!first) first = words;
  }
  return first;
}

Hint wrapped_around(const Outputs& outputs) {
  const auto wraps = [](std::int64_t expected, std::int64_t output, std::string_view) {
    return expected != output && output != 0 && static_cast<std::int32_t>(expected) == output;
  };
  const auto pair = differ_only<std::int64_t>(outputs, wraps);
  if (!pair || outputs.code->family() == Family::Python) return {};
  const std::string_view type = is_c_or_cpp(outputs.code->family()) ? "long long" : "long";
  return remark_on_output(fmt::format(
      "{} is what is left of {} in the 32 bits of an int. Use {} all the way, from reading to printing.",
      pair->second, pair->first, type));
}

Hint number_format(const Outputs& outputs) {
  const auto is_same = [](double expected, double output, std::string_view typed) {
    constexpr double six_digits = 5e-6;
    constexpr double largest_exact = 9e15;
    if (typed.find_first_of("eE") != std::string_view::npos) {
      return std::abs(expected - output) <= six_digits * std::abs(expected);
    }
    return expected == output && std::abs(expected) < largest_exact;
  };
  const auto pair = differ_only<double>(outputs, is_same);
  if (!pair) return {};
  const auto [expected, typed] = *pair;
  const std::size_t point = expected.find('.');
  if (expected.find_first_of("eE") != std::string_view::npos) return {};
  if (point == std::string_view::npos) {
    if (typed.find_first_of(".eE") == std::string_view::npos) return {};
    return remark_on_output(fmt::format(
        "The value is right, but is written as a real number: {} instead of {}.{}", typed, expected,
        outputs.code->family() == Family::Python ? " In Python, / always gives a float, and // does not."
                                                 : ""));
  }
  const std::size_t digits = expected.size() - point - 1;
  if (typed.size() > digits && typed[typed.size() - digits - 1] == '.') return {};
  return remark_on_output(fmt::format("The value {} is right. Print it with {} after the point.", typed,
                                      plural(digits, "digit")));
}

Hint lost_fraction(const Outputs& outputs) {
  const auto is_cut = [](double expected, double output, std::string_view) {
    return expected != output && std::trunc(expected) == output;
  };
  const auto pair = differ_only<double>(outputs, is_cut);
  if (!pair || pair->second.find_first_of("123456789") == std::string_view::npos) return {};
  // The output cannot show which of these happened, so both are named.
  return remark_on_output(fmt::format("Only the fraction is missing: {} instead of {}. {}", pair->second,
                                      pair->first,
                                      outputs.code->family() == Family::Python
                                          ? "Both // and int() drop a fraction."
                                          : "An int holds no fraction, nor does an int divided by an int."));
}

Hint first_hint(const WrongOutput& wrong, const StudentCode& code,
                std::initializer_list<Hint (*)(const Outputs&)> inquiries) {
  const Outputs outputs{wrong, split_words(wrong.expected), split_words(wrong.output), &code};
  for (const auto inquiry : inquiries) {
    if (Hint hint = inquiry(outputs)) return hint;
  }
  return {};
}

}  // namespace

Hint output_hint(const WrongOutput& wrong, const StudentCode& code) {
  // If only spacing or letter case differs, the comparison's message says so already.
  if (split_words(to_lower(wrong.output)) == split_words(to_lower(wrong.expected))) return {};
  return first_hint(wrong, code,
                    {nothing_printed, printed_container, unasked_text, extra_lines, other_order,
                     joined_as_text, wrapped_around, number_format, lost_fraction});
}

Hint unasked_output_hint(const WrongOutput& wrong, const StudentCode& code) {
  if (trim(wrong.expected).empty()) return {};
  return first_hint(wrong, code, {nothing_printed, printed_container, unasked_text, extra_lines});
}

}  // namespace judge
