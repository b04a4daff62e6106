#include "diagnosis/code_scanner.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "source/facts.hpp"

namespace judge {
namespace {

bool is_name_character(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

/// Follows a file line by line, to tell which lines are compiled and which lie directly in `main`.
class LineTracker {
 public:
  /// Whether the line is a directive, or lies in a branch of an `#if` that may not be compiled.
  bool is_left_out(std::string_view code) { return follow_directive(code) || contains(compiled_, false); }

  bool is_directly_in_main(std::string_view code, bool starts_main) {
    if (starts_main && !main_depth_) main_depth_ = depth_;
    const int depth_before = depth_;
    depth_ += static_cast<int>(std::ranges::count(code, '{') - std::ranges::count(code, '}'));
    if (!main_depth_) return false;
    const bool inside = std::max(depth_before, depth_) <= *main_depth_ + 1;
    if (depth_ <= *main_depth_ && has_text(code, "}")) main_depth_.reset();
    return inside;
  }

 private:
  /// Only `#ifdef` and `#ifndef` of ONLINE_JUDGE are evaluated, as undefined. Any other `#if` hides all
  /// branches.
  bool follow_directive(std::string_view code) {
    if (!trim(code).starts_with('#')) return false;
    const auto words = split_words(trim(code).substr(1));
    if (words.empty()) return true;
    if (words[0].starts_with("if")) {
      understood_.push_back(words.size() == 2 && words[1] == "ONLINE_JUDGE");
      compiled_.push_back(understood_.back() && words[0] == "ifndef");
    } else if (words[0].starts_with("el") && !compiled_.empty()) {
      compiled_.back() = understood_.back() && words[0] == "else" && !compiled_.back();
    } else if (words[0] == "endif" && !compiled_.empty()) {
      understood_.pop_back();
      compiled_.pop_back();
    }
    return true;
  }

  std::vector<bool> understood_;
  std::vector<bool> compiled_;
  int depth_ = 0;
  std::optional<int> main_depth_;
};

}  // namespace

std::vector<CodeLine> scan_code(std::string_view text, Family family) {
  const Code code = read_code(text, family);
  const auto originals = split_lines(text);
  std::vector<CodeLine> lines(originals.size());
  std::string blanked(text.size(), ' ');
  for (const Token& token : code.tokens) {
    // Of a literal only the opening quote is kept, and of a long or raw string nothing.
    const bool is_literal = token.kind == Token::Kind::Literal;
    if (is_literal && (token.text.size() != token.content.size() + 2 || has_text(token.text, "\n"))) continue;
    token.text.copy(&blanked[token.offset], is_literal ? 1 : token.text.size());
    if (is_literal) lines[token.line - 1].literals.emplace_back(token.content);
  }
  const std::vector<int> main_lines = entry_lines(code);
  LineTracker tracker;
  for (int number = 1; const std::string_view original : originals) {
    CodeLine& line = lines[number - 1];
    line.code = blanked.substr(original.data() - text.data(), original.size());
    if (is_c_or_cpp(family) && tracker.is_left_out(line.code)) {
      line = {};
    } else if (family == Family::Python) {
      line.always_runs = !original.empty() && !is_space(original[0]);
    } else {
      line.always_runs =
          tracker.is_directly_in_main(line.code, std::ranges::binary_search(main_lines, number));
    }
    line.place.line = number++;
  }
  return lines;
}

std::size_t find_word(std::string_view code, std::string_view word) {
  std::size_t at = code.find(word);
  for (; at != std::string_view::npos; at = code.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    const bool starts = at == 0 || !is_name_character(code[at - 1]);
    if (starts && (end == code.size() || !is_name_character(code[end]))) break;
  }
  return at;
}

bool has_any_word(std::string_view code, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words,
                             [&](auto word) { return find_word(code, word) != std::string_view::npos; });
}

}  // namespace judge
