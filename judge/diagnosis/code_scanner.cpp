#include "diagnosis/code_scanner.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/text.hpp"

namespace judge {
namespace {

bool is_name_character(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

class CodeScanner {
 public:
  explicit CodeScanner(Dialect dialect) : dialect_(dialect) {}

  CodeLine scan(std::string_view text) {
    CodeLine line;
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t length = take(text.substr(at), line);
      at += length;
      line.code.resize(at, ' ');
    }
    if (is_native(dialect_) && (follow_directive(line.code) || contains(compiled_, false))) return {};
    line.always_runs =
        dialect_ == Dialect::Python ? !text.empty() && !is_space(text[0]) : follow_braces(line.code);
    return line;
  }

 private:
  /// Takes a character, a literal or a comment from the start of `rest`, and returns its length.
  std::size_t take(std::string_view rest, CodeLine& line) {
    if (!closer_.empty()) {
      const std::size_t end = rest.find(closer_);
      return end == std::string_view::npos ? rest.size() : end + std::exchange(closer_, "").size();
    }
    const bool python = dialect_ == Dialect::Python;
    if (rest.starts_with(python ? "#" : "//")) return rest.size();
    if (!python && rest.starts_with("/*")) closer_ = "*/";
    if (rest.starts_with(R"(""")")) closer_ = R"(""")";
    if (python && rest.starts_with("'''")) closer_ = "'''";
    if (!closer_.empty()) return closer_.size();
    line.code += rest[0];
    if (rest[0] != '"' && rest[0] != '\'') return 1;

    std::size_t end = 1;
    while (end < rest.size() && rest[end] != rest[0]) end += rest[end] == '\\' ? 2 : 1;
    if (end >= rest.size()) return 1;
    line.literals.emplace_back(rest.substr(1, end - 1));
    return end + 1;
  }

  /// Only tests of ONLINE_JUDGE, which no build here defines, are understood. Any other hides both branches.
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

  /// Whether the line lies directly in `main`.
  bool follow_braces(std::string_view code) {
    if (has_any_word(code, {"main"}) && has_text(code, "(") && !main_depth_) main_depth_ = depth_;
    const int depth_before = depth_;
    depth_ += static_cast<int>(std::count(code.begin(), code.end(), '{') -
                               std::count(code.begin(), code.end(), '}'));
    if (!main_depth_) return false;
    const bool inside = std::max(depth_before, depth_) <= *main_depth_ + 1;
    if (depth_ <= *main_depth_ && has_text(code, "}")) main_depth_.reset();
    return inside;
  }

  Dialect dialect_;
  std::string_view closer_;  ///< What ends the comment or long string that is open.
  std::vector<bool> understood_;
  std::vector<bool> compiled_;
  int depth_ = 0;
  std::optional<int> main_depth_;
};

}  // namespace

std::vector<CodeLine> scan_code(std::string_view text, Dialect dialect) {
  CodeScanner scanner(dialect);
  std::vector<CodeLine> lines;
  for (const auto line : split_lines(text)) {
    lines.push_back(scanner.scan(line));
    lines.back().place.line = static_cast<int>(lines.size());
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
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return find_word(code, word) != std::string_view::npos; });
}

}  // namespace judge
