#include "diagnosis/regions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnosis/loop_condition.hpp"

namespace judge {
namespace {

class RegionFinder {
 public:
  RegionFinder(std::string_view text, Family family) : text_(text), code_(read_code(text, family)) {}

  std::vector<Region> find() {
    constexpr std::size_t most_regions = 500;
    for (std::size_t at = 0; at < code_.tokens.size() && found_.size() < most_regions; ++at) {
      code_.family == Family::Python ? look_at_python(at) : look_at_braces(at);
    }
    // An exception may be the way out of a loop, and another thread may change its variables.
    const bool is_plain = std::ranges::none_of(code_.tokens, [](const Token& token) {
      return token.kind == Token::Kind::Name && (token.text == "try" || token.text.starts_with("sig") ||
                                                 has_text(to_lower(token.text), "thread"));
    });
    return list_of(found_, [&](const Found& one) {
      Region region = one.region;
      if (is_plain && one.condition) {
        region.unchanged = unchanged_variables(code_, *one.condition, one.repeated, functions_);
      }
      for (std::size_t at = one.repeated.first; at < one.repeated.end && !region.calls_own_function; ++at) {
        region.calls_own_function = code_.is(at + 1, "(") && contains(functions_, code_[at].text);
      }
      return region;
    });
  }

 private:
  struct Found {
    Region region;
    std::optional<TokenRange> condition;
    TokenRange repeated;  ///< Of a function, all after its name.
  };

  void add_loop(TokenRange whole, std::optional<TokenRange> condition, std::size_t first_repeated) {
    found_.push_back({{code_[whole.first].line, last_line(whole)}, condition, {first_repeated, whole.end}});
  }

  void add_function(std::size_t name, std::size_t end) {
    functions_.emplace_back(code_[name].text);
    found_.push_back({{code_[name].line, last_line({name, end}), functions_.back()}, {}, {name + 1, end}});
  }

  int last_line(TokenRange range) const { return code_[std::min(range.end, code_.tokens.size()) - 1].line; }

  /// The next such symbol outside brackets, or the first bracket that closes an outer one.
  std::size_t next_symbol(std::size_t at, std::string_view symbol) const {
    while (at < code_.tokens.size() && !code_.is(at, symbol) && !code_.is(at, ")") && !code_.is(at, "}")) {
      at = after_item(at);
    }
    return at;
  }

  std::size_t after_item(std::size_t at) const {
    return code_.is(at, "(") || code_.is(at, "[") || code_.is(at, "{") ? after_brackets(code_, at) : at + 1;
  }

  std::size_t indentation(std::size_t at) const {
    return code_[at].offset - start_of_line(text_, code_[at].offset);
  }

  void look_at_python(std::size_t at) {
    const bool is_function = code_.is(at, "def");
    if (!code_[at].starts_line || !(is_function || code_.is(at, "for") || code_.is(at, "while"))) return;
    const std::size_t colon = next_symbol(at, ":");
    if (!code_.is(colon, ":")) return;
    std::size_t end = colon;
    while (end < code_.tokens.size() && !(code_[end].starts_line && indentation(end) <= indentation(at))) {
      end = after_item(end);
    }
    if (end == colon) return;
    if (is_function) return add_function(at + 1, end);
    add_loop({at, end}, code_.is(at, "while") ? std::optional(TokenRange{at + 1, colon}) : std::nullopt,
             at + 1);
  }

  std::size_t after_statement(std::size_t at, int depth = 0) const {
    constexpr int deepest = 100;
    if (depth > deepest) return at + 1;
    if (code_.is(at, "{")) return after_brackets(code_, at);
    if (code_.is(at, "do")) return next_symbol(after_statement(at + 1, depth + 1), ";") + 1;
    if (code_.is(at, "if") || code_.is(at, "for") || code_.is(at, "while") || code_.is(at, "switch")) {
      const std::size_t end = after_statement(after_brackets(code_, at + 1), depth + 1);
      return code_.is(at, "if") && code_.is(end, "else") ? after_statement(end + 1, depth + 1) : end;
    }
    const std::size_t end = next_symbol(at, ";");
    return code_.is(end, ";") ? end + 1 : end;
  }

  void look_at_braces(std::size_t at) {
    if (code_.is(at, "#") && code_[at].starts_line) directive_line_ = code_[at].line;
    if (code_[at].kind != Token::Kind::Name || code_[at].line == directive_line_) return;
    if (code_.is(at, "do")) {
      const std::size_t tail = after_statement(at + 1);
      if (!code_.is(tail, "while")) return;
      tails_.push_back(tail);
      const std::size_t end = after_brackets(code_, tail + 1);
      return add_loop({at, end}, TokenRange{tail + 2, end - 1}, at + 1);
    }
    if (!code_.is(at + 1, "(") || contains(tails_, at)) return;
    std::size_t body = after_brackets(code_, at + 1);
    if (code_.is(at, "while")) {
      return add_loop({at, after_statement(at)}, TokenRange{at + 2, body - 1}, at + 1);
    }
    if (code_.is(at, "for")) {
      const std::size_t first = next_symbol(at + 2, ";");
      const TokenRange condition{first + 1, next_symbol(first + 1, ";")};
      return add_loop({at, after_statement(at)},
                      code_.is(first, ";") ? std::optional(condition) : std::nullopt, first);
    }
    // A definition has its type before it, and may have `const` or `throws IOException` after it.
    const bool has_type =
        (code_[at - 1].kind == Token::Kind::Name && !code_.is(at - 1, "new") && !code_.is(at - 1, "else")) ||
        (at > 0 && has_text("*&>]:", code_[at - 1].text));
    while (code_[body].kind == Token::Kind::Name && body < code_.tokens.size()) ++body;
    if (has_type && code_.is(body, "{") && !code_.is(at, "if") && !code_.is(at, "switch")) {
      add_function(at, after_brackets(code_, body));
    }
  }

  std::string_view text_;
  Code code_;
  std::vector<Found> found_;
  std::vector<std::string> functions_;
  std::vector<std::size_t> tails_;  ///< The `while` of each `do`.
  int directive_line_ = 0;
};

}  // namespace

std::vector<Region> find_regions(std::string_view text, Family family) {
  constexpr std::size_t longest_file = 100'000;  // Broken code can take quadratic time.
  return text.size() <= longest_file ? RegionFinder(text, family).find() : std::vector<Region>();
}

}  // namespace judge
