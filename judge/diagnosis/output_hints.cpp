#include "diagnosis/hint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "diagnosis/first_fault.hpp"
#include "diagnosis/lookalikes.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/wording.hpp"

namespace judge {
namespace {

using Pieces = std::vector<std::string_view>;

struct Outputs : WrongOutput {
  Pieces expected_words;
  Pieces output_words;
  const StudentCode* code;
};

/// A remark in the language's own words, if it has any for that kind of mistake.
Hint remark_on_output(const Outputs& outputs, const Wording& common, std::vector<MessageValue> values = {}) {
  const auto rows = outputs.code->support().output_wordings;
  const auto own = std::ranges::find(rows, common.kind, &Wording::kind);
  return remark({own != rows.end() ? *own : common, std::move(values)});
}

std::string quote_output(std::string_view text) { return fmt::format("\"{}\"", shorten(text, 40)); }

Pieces trimmed_lines(std::string_view text) {
  Pieces lines = list_of(split_lines(text), trim);
  std::erase(lines, "");
  return lines;
}

/// A piece of text that the program prints as it stands.
struct PrintedText {
  std::string text;
  CodePlace place;
};

/// Cuts a literal at its escapes and at what `printf`, `format` and f-strings fill in.
Pieces fixed_pieces(std::string_view literal) {
  Pieces pieces;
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

/// The literal texts that the program prints, such as prompts, and that the expected output does not have.
std::vector<PrintedText> unasked_texts(const Outputs& outputs) {
  constexpr std::size_t most_tried = 200;
  std::vector<PrintedText> texts;
  std::size_t tried = 0;
  for (const auto& line : outputs.code->code_lines()) {
    if (!line.uses(outputs.code->support().printing_words)) continue;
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
Hint hint_about_text(const Message& message, const PrintedText& printed, const Outputs& outputs) {
  if (outputs.is_ever_asked && outputs.is_ever_asked(printed.text)) return {};
  const StudentCode& code = *outputs.code;
  const auto holds_it = [&](const CodeLine& line) {
    return std::ranges::any_of(line.literals,
                               [&](const auto& literal) { return has_text(literal, printed.text); });
  };
  return std::ranges::count_if(code.code_lines(), holds_it) == 1
             ? conclusive_hint(message, printed.place, code)
             : remark(message);
}

Hint mistake_of_language(const Outputs& outputs) {
  const auto own_hint = outputs.code->support().output_hint;
  return own_hint != nullptr ? own_hint(outputs, *outputs.code) : Hint();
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
  return hint_about_text({finding::prompt_or_label, {{"text", quote_output(texts[0].text)}}}, texts[0],
                         outputs);
}

Hint extra_lines(const Outputs& outputs) {
  const Pieces wanted = trimmed_lines(outputs.expected);
  Pieces extra;
  std::size_t found = 0;
  for (const auto line : trimmed_lines(outputs.output)) {
    if (found < wanted.size() && line == wanted[found]) {
      ++found;
    } else {
      extra.push_back(line);
    }
  }
  if (found < wanted.size() || extra.empty() || wanted.empty()) return {};
  const MessageValue count("lines", plural(extra.size(), "extra line"));
  if (extra[0] == outputs.code->support().no_value) {
    return remark({finding::printed_no_value, {count, {"example", extra[0]}}});
  }
  for (const auto& printed : unasked_texts(outputs)) {
    if (!has_text(extra[0], printed.text)) continue;
    return hint_about_text({finding::extra_lines, {count, {"example", quote_output(extra[0])}}}, printed,
                           outputs);
  }
  return {};
}

Hint printed_container(const Outputs& outputs) {
  const std::string_view output = outputs.output;
  std::string bare(output);
  std::ranges::replace_if(
      bare, [](char c) { return contains(std::string_view("[](),'"), c); }, ' ');
  if (output.find_first_of("[(") == std::string_view::npos || split_words(bare) != outputs.expected_words) {
    return {};
  }
  return remark_on_output(outputs, finding::printed_container);
}

Hint printed_end_of_input(const Outputs& outputs) {
  std::string rest(outputs.output);
  const bool is_all = std::erase(rest, '\xFF') == 1 && split_words(rest) == outputs.expected_words;
  return is_all ? remark_on_output(outputs, finding::printed_end_of_input) : Hint();
}

/// Full-width punctuation for plain, or the other way round.
Hint printed_lookalike(const Outputs& outputs) {
  if (is_ascii(outputs.output) && is_ascii(outputs.expected)) return {};
  const std::string wanted = with_plain_punctuation(outputs.expected);
  const std::string given = with_plain_punctuation(outputs.output);
  if (split_words(wanted) != split_words(given)) return {};
  const std::string expected = without_spaces(outputs.expected);
  const std::string output = without_spaces(outputs.output);
  const auto at = static_cast<std::size_t>(std::ranges::mismatch(expected, output).in1 - expected.begin());
  if (at >= std::min(expected.size(), output.size())) return {};
  const auto character = [&](std::string_view text) {
    text.remove_prefix(start_of_character(text, at));
    return quote_output(text.substr(0, first_character(text).length));
  };
  return remark(
      {finding::printed_lookalike, {{"expected", character(expected)}, {"got", character(output)}}});
}

Hint other_order(const Outputs& outputs) {
  const auto sorted = [](Pieces words) {
    std::sort(words.begin(), words.end());
    return words;
  };
  if (sorted(trimmed_lines(outputs.output)) == sorted(trimmed_lines(outputs.expected))) {
    return remark_on_output(outputs, finding::wrong_order);
  }
  return {};
}

Hint joined_as_text(const Outputs& outputs) {
  const Pieces input = split_words(outputs.input);
  if (input.size() < 2 || outputs.output_words.size() != 1) return {};
  long long sum = 0;
  std::string joined;
  for (const auto word : input) {
    const auto number = parse_number<int>(word);
    if (!number) return {};
    sum += *number;
    joined += word;
  }
  if (outputs.output_words[0] != joined || trim(outputs.expected) != std::to_string(sum)) return {};
  return remark_on_output(outputs, finding::joined_as_text);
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
  if (!pair) return {};
  return remark_on_output(outputs, finding::wrapped_around,
                          {{"got", pair->second}, {"expected", pair->first}});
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
    return remark_on_output(outputs, finding::written_as_real, {{"got", typed}, {"expected", expected}});
  }
  const std::size_t digits = expected.size() - point - 1;
  if (typed.size() > digits && typed[typed.size() - digits - 1] == '.') return {};
  return remark_on_output(outputs, finding::wrong_digits,
                          {{"got", typed}, {"digits", plural(digits, "digit")}});
}

Hint lost_fraction(const Outputs& outputs) {
  const auto is_cut = [](double expected, double output, std::string_view) {
    return expected != output && std::trunc(expected) == output;
  };
  const auto pair = differ_only<double>(outputs, is_cut);
  if (!pair || pair->second.find_first_of("123456789") == std::string_view::npos) return {};
  return remark_on_output(outputs, finding::lost_fraction,
                          {{"got", pair->second}, {"expected", pair->first}});
}

Hint first_hint(const WrongOutput& wrong, const StudentCode& code,
                std::initializer_list<Hint (*)(const Outputs&)> inquiries) {
  const Outputs outputs{wrong, split_words(wrong.expected), split_words(wrong.output), &code};
  for (const auto inquiry : inquiries) {
    if (Hint hint = inquiry(outputs)) {
      hint.is_about_printing = hint.findings.size() == 1 && inquiry != other_order;
      return hint;
    }
  }
  return {};
}

}  // namespace

Hint output_hint(const WrongOutput& wrong, const StudentCode& code) {
  // If only spacing or letter case differs, the comparison's message says so already.
  if (split_words(to_lower(wrong.output)) == split_words(to_lower(wrong.expected))) return {};
  return first_hint(
      wrong, code,
      {mistake_of_language, printed_end_of_input, printed_lookalike, printed_container, unasked_text,
       extra_lines, other_order, joined_as_text, wrapped_around, number_format, lost_fraction});
}

Hint unasked_output_hint(const WrongOutput& wrong, const StudentCode& code) {
  if (trim(wrong.expected).empty()) return {};
  return first_hint(wrong, code, {mistake_of_language, printed_container, unasked_text, extra_lines});
}

}  // namespace judge
