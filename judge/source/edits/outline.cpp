#include "source/edits/outline.hpp"

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::string_view long_operators =
    "<= >= == != === !== && || ++ -- += -= *= /= %= &= |= ^= << -> :: := => <>";
constexpr std::string_view number_types = "int long short char float double unsigned signed size_t int64_t";
constexpr std::string_view words_before_a_value =
    "return else case goto new delete throw throws in of and or not if elif while is do then sizeof yield "
    "assert break continue namespace struct class enum typedef using";

bool lists_word(std::string_view words, std::string_view word) {
  if (word.empty()) return false;
  for (auto at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

Code with_whole_operators(std::string_view text, Family family) {
  Code code{family};
  for (const Token& token : read_code(text, family).tokens) {
    Token* before = code.tokens.empty() ? nullptr : &code.tokens.back();
    if (before != nullptr && before->kind == Token::Kind::Symbol && token.kind == Token::Kind::Symbol &&
        before->offset + before->text.size() == token.offset) {
      const std::string_view joined = text.substr(before->offset, before->text.size() + 1);
      // Elsewhere `>>` may close two templates, and `**` may be two pointers.
      if (lists_word(long_operators, joined) ||
          (family == Family::Python && lists_word("** // //= >>", joined))) {
        before->text = joined;
        continue;
      }
    }
    code.tokens.push_back(token);
  }
  return code;
}

}  // namespace

Outline::Outline(std::string_view text, Family family)
    : text_(text),
      code_(with_whole_operators(text, family)),
      partners_(size(), nowhere),
      enclosing_(size(), nowhere),
      roles_(size(), Role::Plain) {
  pair_brackets();
  if (is_python()) {
    find_assigned_names();
    fix_lines();
    return;
  }
  fix_lines();
  fix_template_arguments();
  find_bodies();
  find_declarations();
}

bool Outline::is_any(std::size_t at, std::string_view words) const {
  return lists_word(words, code_[at].text);
}

std::string_view Outline::text(TokenSpan span) const {
  const std::size_t start = code_[span.first].offset;
  return text_.substr(start, code_[span.last].offset + code_[span.last].text.size() - start);
}

const Variable* Outline::variable_at(std::size_t at) const {
  if (code_[at].kind != Token::Kind::Name || is_any(at - 1, ". -> ::")) return nullptr;
  const auto found = std::find_if(variables_.rbegin(), variables_.rend(), [&](const Variable& variable) {
    return variable.scope.holds(at) && variable.name == code_[at].text;
  });
  return found == variables_.rend() ? nullptr : &*found;
}

bool Outline::ends_value(std::size_t at) const {
  switch (code_[at].kind) {
    case Token::Kind::Symbol:
      return is_any(at, ") ]");
    case Token::Kind::Name:
      if (is_any(at, words_before_a_value) || is_any(at, number_types)) return false;
      return !is_c_or_cpp(code_.family) || variable_at(at) != nullptr || is_any(at - 1, ". ->");
    default:
      return true;
  }
}

std::size_t Outline::statement_end(std::size_t at, int depth) const {
  constexpr int deepest = 100;
  if (at >= size() || depth > deepest || is_any(at, "} ) ]")) return nowhere;
  if (is_python()) {
    std::size_t last = line_end(at);
    while (last + 1 < size() && indent(last + 1).size() > indent(at).size()) last = line_end(last + 1);
    return last;
  }
  if (code_.is(at, "{")) return partner(at);
  if (is_any(at, "if for while switch")) {
    const std::size_t last = statement_end(partner(at + 1) + 1, depth + 1);
    return code_.is(at, "if") && code_.is(last + 1, "else") ? statement_end(last + 2, depth + 1) : last;
  }
  for (; at < size() && !is_any(at, "} ) ]"); ++at) {
    if (code_.is(at, ";")) return at;
    if (is_any(at, "( [ {")) at = partner(at);
  }
  return nowhere;
}

bool Outline::starts_line(std::size_t at) const {
  return code_[at].starts_line && enclosing(at) == nowhere && !is_any(at, ") ] }") && !code_.is(at - 1, "\\");
}

std::size_t Outline::line_end(std::size_t at) const {
  while (at + 1 < size() && !starts_line(at + 1)) ++at;
  return at;
}

std::string_view Outline::indent(std::size_t at) const {
  const std::size_t start = start_of_line(text_, code_[at].offset);
  return text_.substr(start, code_[at].offset - start);
}

void Outline::pair_brackets() {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    if (is_any(at, ") ] }") && !open.empty()) {
      partners_[at] = open.back();
      partners_[open.back()] = at;
      open.pop_back();
    }
    if (!open.empty()) enclosing_[at] = open.back();
    if (is_any(at, "( [ {")) open.push_back(at);
  }
}

void Outline::fix_lines() {
  bool is_fixed = false;
  for (std::size_t at = 0; at < size(); ++at) {
    if (is_python() ? starts_line(at) : code_[at].starts_line && !code_.is(at - 1, "\\")) {
      is_fixed = is_python()
                     ? is_any(at, "import from def class global nonlocal @") || code_.is(at + 1, "__name__")
                     : is_any(at, "# import package");
    }
    const bool is_defined_number = code_[at].kind == Token::Kind::Number && code_.is(at - 2, "define");
    if (is_defined_number) variables_.push_back({code_[at - 1].text, "number", {at, size()}});
    if (is_fixed && !is_defined_number) roles_[at] = Role::Fixed;
  }
}

void Outline::fix_template_arguments() {
  if (code_.family == Family::C) return;
  constexpr std::size_t longest = 40;
  for (std::size_t first = 1; first < size(); ++first) {
    if (!code_.is(first, "<") || code_[first - 1].kind != Token::Kind::Name) continue;
    int depth = 0;
    for (std::size_t at = first; at < std::min(size(), first + longest); ++at) {
      if (code_[at].kind == Token::Kind::Symbol && !is_any(at, "< > , :: * [ ] ? . + -")) break;
      depth += static_cast<int>(code_.is(at, "<")) - static_cast<int>(code_.is(at, ">"));
      if (depth > 0) continue;
      for (std::size_t inside = first; inside <= at; ++inside) roles_[inside] = Role::Fixed;
      break;
    }
  }
}

void Outline::find_bodies() {
  for (std::size_t at = 0; at < size(); ++at) {
    if (!code_.is(at, "{") || partner(at) == nowhere) continue;
    std::size_t before = at - 1;
    while (is_any(before, "const noexcept override")) --before;
    if (code_.is(before - 1, "throws")) before -= 2;
    if (!code_.is(before, ")")) continue;
    bodies_.push_back({at, partner(at)});
    at = partner(at);
  }
}

void Outline::declare(std::size_t name, std::string_view type) {
  std::string shape(lists_word(number_types, type) ? "number" : type);
  for (std::size_t at = name - 1; code_.is(at, "*"); --at) shape += "[]";
  for (std::size_t at = name + 1; code_.is(at, "["); at = partner(at) + 1) shape += "[]";
  std::size_t last = partner(enclosing(name));
  if (code_.is(last, ")")) {
    // A parameter or a loop's variable lives on in what follows the brackets.
    std::size_t next = last + 1;
    while (is_any(next, "const noexcept override")) ++next;
    last = statement_end(code_.is(next, "throws") ? next + 2 : next);
  }
  roles_[name] = Role::Declared;
  variables_.push_back({code_[name].text, std::move(shape), {name, last}});
}

void Outline::find_declarations() {
  const auto is_declarator = [&](std::size_t at) {
    return code_[at].kind == Token::Kind::Name && role(at) == Role::Plain &&
           is_any(at + 1, "= ; , [ ) : {") && !is_any(at, "const else do try public private protected") &&
           !is_any(at, number_types);
  };
  for (std::size_t name = 1; name < size(); ++name) {
    if (!is_declarator(name)) continue;
    std::size_t last = name - 1;
    while (is_any(last, "* &")) --last;
    std::size_t first = last;
    while (code_.is(first, "]") && code_.is(first - 1, "[")) first -= 2;
    const bool is_template = code_.is(first, ">") && role(first) == Role::Fixed;
    while (is_template && first > 0 && role(first) == Role::Fixed) --first;
    if (code_[first].kind != Token::Kind::Name || role(first) == Role::Fixed || code_.is(first - 1, ".") ||
        code_.is(first - 1, "->") || is_any(first, words_before_a_value) || variable_at(first) != nullptr) {
      continue;
    }
    const std::string_view type = text({first, last});
    declare(name, type);
    for (std::size_t at = name + 1; at < size() && !is_any(at, "; ) } :"); ++at) {
      if (is_any(at, "( [ {")) at = partner(at);
      if (!code_.is(at, ",")) continue;
      while (code_.is(at + 1, "*")) ++at;
      if (is_declarator(at + 1)) declare(at + 1, type);
    }
  }
}

/// A Python name belongs to the outermost function in which it is given a value.
void Outline::find_assigned_names() {
  const TokenSpan file{0, size()};
  TokenSpan scope = file;
  const auto add = [&](std::size_t at) {
    const bool is_member_or_type = is_any(at - 1, ". :") && !starts_line(at);
    if (code_[at].kind != Token::Kind::Name || is_member_or_type || is_any(at + 1, ". [ (")) return;
    const Variable* known = variable_at(at);
    if (known != nullptr && known->scope.last == scope.last) return;
    roles_[at] = Role::Declared;
    variables_.push_back({code_[at].text, "", {at, scope.last}});
  };
  for (std::size_t at = 0; at < size(); ++at) {
    if (!scope.holds(at)) scope = file;
    if (code_.is(at, "def") && starts_line(at)) {
      if (scope.last == file.last) scope = {at, statement_end(at)};
      for (std::size_t next = at + 3; next < std::min(size(), partner(at + 2)); ++next) {
        if (is_any(next - 1, "( , *")) add(next);
      }
    } else if (is_any(at, "for lambda")) {
      for (std::size_t next = at + 1; next < size() && !is_any(next, "in :") && !starts_line(next); ++next) {
        add(next);
      }
    } else if (starts_line(at)) {
      std::size_t end = at;
      while (code_.is(end + 1, ",")) end += 2;
      for (std::size_t next = at; code_.is(end + 1, "=") && next <= end; next += 2) add(next);
    }
  }
}

}  // namespace judge
