#include "source/outline.hpp"

#include <utility>

#include "base/text.hpp"

namespace judge {
namespace {

/// `>>` is not among them, since it may close two templates, nor `**`, which may be two pointers.
constexpr Words long_operators = "<= >= == != === !== && || ++ -- += -= *= /= %= &= |= ^= << -> :: := => <>";

void join_operators(Code& code) {
  std::size_t kept = 0;
  for (const Token& token : code.tokens) {
    const Token& before = code[kept - 1];
    if (kept > 0 && before.kind == Token::Kind::Symbol && token.kind == Token::Kind::Symbol &&
        before.offset + before.text.size() == token.offset) {
      const std::string_view joined = code.text.substr(before.offset, before.text.size() + 1);
      if (lists_word(long_operators, joined) || lists_word(code.syntax->operators, joined)) {
        code.tokens[kept - 1].text = joined;
        continue;
      }
    }
    code.tokens[kept++] = token;
  }
  code.tokens.resize(kept);
}

class NestingReader {
 public:
  explicit NestingReader(const Code& code) : code_(code), nesting_(code.size()) {}

  std::vector<Nesting> read() && {
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (code_.syntax->has_preprocessor && code_[at].starts_line && !code_.is(at - 1, "\\")) {
        directive_ = code_.is(at, "#") ? std::optional(Nesting{}) : std::nullopt;
        if (directive_) read_directive(at + 1);
      }
      read_token(at, directive_ ? *directive_ : here_);
    }
    return std::move(nesting_);
  }

 private:
  /// `here` is the nesting of the next token.
  void read_token(std::size_t at, Nesting& here) {
    const char symbol = code_[at].kind == Token::Kind::Symbol ? code_[at].text[0] : ' ';
    // Only a brace closes a brace, so that a missing parenthesis does no harm outside its block.
    const bool closes_bracket = (symbol == ')' || symbol == ']') && here.enclosing != here.block;
    const std::size_t opening = symbol == '}' ? here.block : closes_bracket ? here.enclosing : no_token;
    if (opening != no_token) {
      nesting_[opening].partner = at;
      here.enclosing = nesting_[opening].enclosing;
      here.block = nesting_[opening].block;
    }
    if ((symbol == ')' || symbol == '}') && here.depth > 0) --here.depth;
    nesting_[at] = {opening,           here.enclosing,     here.block,   here_.depth, directive_.has_value(),
                    here_.is_optional, here_.is_uncertain, here_.is_dead};
    if (symbol == '(' || symbol == '[' || symbol == '{') here.enclosing = at;
    if (symbol == '{') here.block = at;
    if (symbol == '(' || (symbol == '{' && (here.depth > 0 || !opens_namespace(at)))) ++here.depth;
  }

  bool opens_namespace(std::size_t brace) const {
    std::size_t at = brace - 1;
    while (code_.is(at - 1, "::")) at -= 2;
    return code_.is(brace - 2, "extern") || (code_.is_name(at) && code_.is(at - 1, "namespace"));
  }

  /// Of all macros, only ONLINE_JUDGE is known for certain not to be defined.
  void read_directive(std::size_t word) {
    if (code_[word].text.starts_with("if")) {
      const bool is_known = code_.is(word + 1, "ONLINE_JUDGE") && code_[word + 2].line != code_[word].line;
      branches_.push_back({here_, is_known});
      here_.is_optional |=
          code_.is(word, "ifdef") || (code_.is(word, "if") && !code_.is_any(word + 1, "! 1"));
      here_.is_uncertain |= !is_known || !code_.is(word, "ifndef");
      here_.is_dead |=
          code_.is(word, "if") && code_.is(word + 1, "0") && code_[word + 2].line != code_[word].line;
    } else if (!branches_.empty() && code_[word].text.starts_with("el")) {
      const Nesting last = std::exchange(here_, branches_.back().before);
      here_.is_optional |= !code_.is(word, "else") || !last.is_optional;
      here_.is_uncertain |= !code_.is(word, "else") || !last.is_uncertain || !branches_.back().is_known;
    } else if (!branches_.empty() && code_.is(word, "endif")) {
      here_.is_optional = branches_.back().before.is_optional;
      here_.is_uncertain = branches_.back().before.is_uncertain;
      here_.is_dead = branches_.back().before.is_dead;
      branches_.pop_back();
    }
  }

  struct Branch {
    Nesting before;
    bool is_known = false;
  };

  const Code& code_;
  std::vector<Nesting> nesting_;
  Nesting here_;
  std::optional<Nesting> directive_;  ///< A directive's brackets pair only with each other.
  std::vector<Branch> branches_;
};

std::vector<Function> braced_functions(const Outline& code) {
  std::vector<Function> functions;
  std::size_t next_heading = 0;
  std::size_t outer_end = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code.is_any(at, "; { }") || code.nesting(at).in_directive) continue;
    const std::size_t heading = std::exchange(next_heading, at + 1);
    if (!code.is(at, "{") || code.partner(at) == no_token) continue;
    std::size_t close = at - 1;
    while (code.is_any(close, "const noexcept override final")) --close;
    if (code.is(close - 1, "throws")) close -= 2;
    if (!code.is(close, ")")) continue;
    const std::size_t name = code.partner(close) - 1;
    const bool has_type = code.is_name(name - 1) ? !code.is_any(name - 1, "new else")
                                                 : code.is_any(name - 1, "* & && > ] : ::");
    const bool is_named = has_type && code.is_name(name) && !code.is_any(name, "if for while switch");
    const bool is_outermost = at > outer_end;
    if (is_outermost) outer_end = code.partner(at);
    if (is_named || is_outermost) {
      functions.push_back({heading, name, {at, code.partner(at)}, is_named, is_outermost});
    }
  }
  return functions;
}

/// From the colon of the line that starts here to the end of its block.
std::optional<TokenSpan> indented_body(const Outline& code, std::size_t at) {
  if (!code.starts_line(at)) return std::nullopt;
  const std::size_t end = code.line_end(at);
  std::size_t colon = at;
  while (colon < end && !(code.is(colon, ":") && code.enclosing(colon) == no_token)) ++colon;
  return code.is(colon, ":") ? std::optional(TokenSpan{colon, code.statement_end(at)}) : std::nullopt;
}

std::vector<Function> indented_functions(const Outline& code) {
  std::vector<Function> functions;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (const auto body = code.is(at, code.syntax->function_word) ? indented_body(code, at) : std::nullopt) {
      functions.push_back({at, at + 1, *body, true, code.indent(at).empty()});
    }
  }
  return functions;
}

std::optional<Loop> indented_loop(const Outline& code, std::size_t at) {
  const auto body = indented_body(code, at);
  if (!body || code.is(at, "do")) return std::nullopt;
  Loop loop{{at, body->last}, {at + 1, body->last}};
  if (code.is(at, "while")) loop.condition = {at + 1, body->first - 1};
  return loop;
}

std::optional<Loop> braced_loop(const Outline& code, std::size_t at) {
  const bool is_do = code.is(at, "do");
  const std::size_t open = is_do ? code.statement_end(at + 1) + 2 : at + 1;
  const std::size_t close = code.partner(open);
  if (!code.is(open, "(") || close == no_token || (is_do && !code.is(open - 1, "while"))) return std::nullopt;
  std::size_t last = is_do ? close : code.statement_end(at);
  if (last == no_token) last = code.next_of(at, "") - 1;
  if (!code.is(at, "for")) return Loop{{at, last}, {at + 1, last}, TokenSpan{open + 1, close - 1}};
  const std::size_t semicolon = code.next_of(open + 1, ";");
  Loop loop{{at, last}, {semicolon, last}};
  if (code.is(semicolon, ";")) loop.condition = {semicolon + 1, code.next_of(semicolon + 1, ";") - 1};
  return loop;
}

}  // namespace

Outline::Outline(Code code) : Code(std::move(code)) {
  join_operators(*this);
  nesting_ = NestingReader(*this).read();
}

std::string_view Outline::text_of(TokenSpan span) const {
  const std::size_t start = (*this)[span.first].offset;
  return text.substr(start, (*this)[span.last].offset + (*this)[span.last].text.size() - start);
}

const Nesting& Outline::nesting(std::size_t at) const {
  static constexpr Nesting none;
  return at < size() ? nesting_[at] : none;
}

std::size_t Outline::next_of(std::size_t at, Words words) const {
  for (; at < size() && !is_any(at, words) && !is_any(at, ") ] }"); ++at) {
    if (is_any(at, "( [ {")) at = partner(at);
  }
  return std::min(at, size());
}

std::size_t Outline::statement_end(std::size_t at, int depth) const {
  constexpr int deepest = 100;
  if (at >= size() || depth > deepest || is_any(at, "} ) ]")) return no_token;
  if (syntax->indents_blocks) {
    const std::size_t width = indent(at).size();
    std::size_t last = line_end(at);
    while (last + 1 < size() && indent(last + 1).size() > width) last = line_end(last + 1);
    return last;
  }
  if (is(at, "{")) return partner(at);
  if (is_any(at, "if for while switch")) {
    const std::size_t last = is(at + 1, "(") ? statement_end(partner(at + 1) + 1, depth + 1) : no_token;
    return is(at, "if") && is(last + 1, "else") ? statement_end(last + 2, depth + 1) : last;
  }
  const std::size_t end = next_of(is(at, "do") ? statement_end(at + 1, depth + 1) + 1 : at, ";");
  return is(end, ";") ? end : no_token;
}

bool Outline::starts_line(std::size_t at) const {
  return (*this)[at].starts_line && enclosing(at) == no_token && !is_any(at, ") ] }") && !is(at - 1, "\\");
}

std::size_t Outline::line_end(std::size_t at) const {
  while (at + 1 < size() && !starts_line(at + 1)) ++at;
  return at;
}

std::string_view Outline::indent(std::size_t at) const {
  const std::size_t start = start_of_line(text, (*this)[at].offset);
  return text.substr(start, (*this)[at].offset - start);
}

const std::vector<Function>& Outline::functions() const {
  if (!functions_) functions_ = syntax->indents_blocks ? indented_functions(*this) : braced_functions(*this);
  return *functions_;
}

std::vector<Class> Outline::classes() const {
  std::vector<Class> found;
  bool is_public = false;
  for (std::size_t at = 0; at < size(); ++at) {
    is_public = is(at, "public") || (is_public && !is(at, "}") && !is(at, ";"));
    if (is_any(at, syntax->class_words) && is_name(at + 1) && !is(at - 1, ".")) {
      found.push_back({.name = at + 1, .is_public = is_public});
    }
    if (is(at, "{") && !found.empty() && found.back().brace == no_token) found.back().brace = at;
  }
  return found;
}

std::vector<Loop> Outline::loops() const {
  constexpr std::size_t most_loops = 500;  // In broken code, each may reach to the end of the file.
  std::vector<Loop> found;
  std::vector<std::size_t> tails;  // The `while` of each `do`.
  for (std::size_t at = 0, tried = 0; at < size() && tried < most_loops; ++at) {
    if (!is_any(at, "for while do") || nesting(at).in_directive || contains(tails, at)) continue;
    ++tried;
    const auto loop = syntax->indents_blocks ? indented_loop(*this, at) : braced_loop(*this, at);
    if (!loop) continue;
    if (is(at, "do")) tails.push_back(partner(loop->whole.last) - 1);
    found.push_back(*loop);
  }
  return found;
}

std::vector<std::size_t> Outline::entries() const {
  std::vector<std::size_t> found;
  for (std::size_t at = 0; at < size(); ++at) {
    const bool is_entry = syntax->is_entry != nullptr ? syntax->is_entry(*this, at)
                                                      : is(at, "main") && is(at + 1, "(") && !is(at - 1, ".");
    if (is_entry) found.push_back(at);
  }
  return found;
}

}  // namespace judge
