#include "diagnosis/declarations.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::string_view number_types[] = {"int",     "long",     "short",    "char",   "float",
                                             "double",  "bool",     "unsigned", "signed", "size_t",
                                             "int64_t", "uint64_t", "ll"};

bool is_symbol_among(const Token& token, std::string_view symbols) {
  return token.kind == Token::Kind::Symbol && token.text.size() == 1 && has_text(symbols, token.text);
}

int nesting_change(const Token& token) {
  return static_cast<int>(is_symbol_among(token, "([{")) - static_cast<int>(is_symbol_among(token, ")]}"));
}

/// The first of the symbols, or of the brackets that close something opened before `at`.
std::size_t next_outside_brackets(const Code& code, std::size_t at, std::string_view symbols) {
  for (int depth = 0; at < code.tokens.size(); ++at) {
    if (depth == 0 && is_symbol_among(code[at], symbols)) break;
    depth += nesting_change(code[at]);
    if (depth < 0) break;
  }
  return at;
}

/// The tokens of one declaration or function at the top of a file.
struct TopItem {
  std::size_t start = 0;
  std::size_t body = 0;  ///< Its `{` if it is a function, and otherwise 0.
  std::size_t end = 0;

  bool holds(std::size_t token) const { return start <= token && token <= end; }
};

std::vector<TopItem> top_items(const Code& code) {
  std::vector<TopItem> items;
  for (std::size_t start = 0; start < code.tokens.size(); start = items.back().end + 1) {
    const std::size_t stop = next_outside_brackets(code, start, ";{");
    if (code.is(stop, "{")) {
      items.push_back({start, code.is(stop - 1, ")") ? stop : 0, next_outside_brackets(code, stop + 1, "")});
    } else {
      items.push_back({start, 0, stop});
    }
  }
  return items;
}

bool may_be_written(const Code& code, std::size_t at) {
  const auto follows_two = [&](const char* symbol) {
    return code.is(at - 1, symbol) && code.is(at - 2, symbol);
  };
  if (is_assigned(code, at) || follows_two("+") || follows_two("-") || follows_two(">")) return true;
  if (code.is(at - 1, "&") && !follows_two("&")) return true;
  // C++ may bind a reference to a whole argument or initialiser.
  return code.family == Family::Cpp && is_symbol_among(code[at - 1], "(,={") &&
         is_symbol_among(code[at + 1], "),;}");
}

std::optional<HiddenGlobal> hiding_of(const Code& code, std::size_t global, const std::vector<TopItem>& items,
                                      const std::vector<Declarator>& declarators) {
  HiddenGlobal found{std::string(code[global].text), code[global].line};
  for (const TopItem& item : items) {
    std::vector<std::size_t> uses;
    for (std::size_t at = item.start; at <= item.end; ++at) {
      if (at != global && code.is(at, found.name)) uses.push_back(at);
    }
    if (uses.empty()) continue;
    const auto is_declared = [&](std::size_t at) {
      return std::ranges::count(declarators, at, &Declarator::token) > 0;
    };
    if (!is_declared(uses[0])) {
      // A use in a macro, or a declaration with a type that is not known here, makes all uncertain.
      const auto is_doubtful = [&](std::size_t at) {
        const bool follows_type = code[at - 1].kind == Token::Kind::Name && !code.is(at - 1, "return");
        return at < item.body || follows_type || code.is(at - 1, ".") || may_be_written(code, at);
      };
      if (item.body == 0 || std::ranges::any_of(uses, is_doubtful)) return std::nullopt;
      if (found.read_line == 0) found.read_line = code[uses[0]].line;
    } else if (item.body != 0 && uses[0] > item.body) {
      const auto names_global = [&](std::size_t at) {
        return code.is(at - 1, ":") || code.is(at - 2, "extern");
      };
      const auto is_written = [&](std::size_t at) { return may_be_written(code, at); };
      // Past the end of the local's block, the name is the global's again.
      if (next_outside_brackets(code, uses[0], "") < uses.back()) return std::nullopt;
      if (std::ranges::any_of(uses, names_global)) return std::nullopt;
      if (found.local_line == 0 && std::ranges::any_of(uses, is_written)) {
        found.local_line = code[uses[0]].line;
      }
    }
  }
  return found.local_line > 0 && found.read_line > 0 ? std::optional(found) : std::nullopt;
}

}  // namespace

bool is_assigned(const Code& code, std::size_t token) {
  if (code.is(token + 1, "=")) return !code.is(token + 2, "=");
  const std::string_view next = code[token + 1].text;
  if (is_symbol_among(code[token + 1], "<>")) return code.is(token + 2, next) && code.is(token + 3, "=");
  if (is_symbol_among(code[token + 1], "+-") && code.is(token + 2, next)) return true;
  return is_symbol_among(code[token + 1], "+-*/%&|^") && code.is(token + 2, "=");
}

std::vector<Declarator> number_declarators(const Code& code) {
  const auto is_type = [&](std::size_t at) { return contains(number_types, code[at].text); };
  std::vector<Declarator> found;
  for (std::size_t type = 0; type < code.tokens.size(); ++type) {
    if (!is_type(type) || is_type(type + 1)) continue;
    for (std::size_t at = type + 1;; ++at) {
      bool is_pointer = false;
      for (; is_symbol_among(code[at], "*&"); ++at) is_pointer = is_pointer || code.is(at, "*");
      const bool is_declarator = code[at].kind == Token::Kind::Name && !is_type(at) &&
                                 is_symbol_among(code[at + 1], ",;=[(){:") && !code.is(at + 2, ":");
      if (!is_declarator) break;
      found.push_back({at, !is_pointer && !is_symbol_among(code[at + 1], "[(")});
      at = next_outside_brackets(code, at, code.is(at + 1, "(") ? ",;{" : ",;");
      if (!code.is(at, ",")) break;
    }
  }
  return found;
}

std::optional<HiddenGlobal> hidden_global(const Code& code) {
  const auto items = top_items(code);
  const auto declarators = number_declarators(code);
  for (const TopItem& item : items) {
    if (item.body != 0 || !code.is(item.end, ";")) continue;
    for (const auto& [token, is_plain] : declarators) {
      if (!is_plain || !item.holds(token) || code.is(token + 1, "=")) continue;
      // A parameter of a prototype is no global.
      if (next_outside_brackets(code, token, ";") != item.end) continue;
      if (auto found = hiding_of(code, token, items, declarators)) return found;
    }
  }
  return std::nullopt;
}

bool is_result_used(const Code& code, std::size_t closing_offset) {
  const auto items = top_items(code);
  const auto function = std::ranges::find_if(
      items, [&](const TopItem& item) { return item.body != 0 && code[item.end].offset == closing_offset; });
  if (function == items.end()) return false;
  std::size_t opening = function->body - 1;
  for (int depth = -1; depth < 0 && opening > function->start;) depth += nesting_change(code[--opening]);
  const std::string_view name = code[opening - 1].text;
  bool is_called = false;
  for (const TopItem& item : items) {
    for (std::size_t at = item.body; item.body != 0 && at < item.end; ++at) {
      if (!code.is(at, name) || !code.is(at + 1, "(")) continue;
      is_called = true;
      const bool starts_statement = is_symbol_among(code[at - 1], ";{}):") || code.is(at - 1, "else");
      if (!starts_statement || !code.is(next_outside_brackets(code, at + 2, "") + 1, ";")) return true;
    }
  }
  // Its caller is then in another file, such as a test.
  return !is_called && name != "main";
}

}  // namespace judge
