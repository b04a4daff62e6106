#include <utility>

#include "kinds/bindings.hpp"
#include "languages/python/parts.hpp"

namespace judge::python {
namespace {

/// Follows Python's rule that a name which a function binds anywhere is local to all of it.
class ScopeReader {
 public:
  explicit ScopeReader(const Outline& code) : code_(code), blocks_{{{0, code.size()}}} {}

  Bindings read() && {
    for (std::size_t at = 0; at < code_.size(); ++at) {
      while (!blocks_.back().span.holds(at)) blocks_.pop_back();
      if (code_.starts_line(at)) line_start_ = at;
      if (starts_statement(at)) read_statement(at);
      read_expression(at);
    }
    return std::move(found_);
  }

 private:
  using Kind = Binding::Kind;

  struct Block {
    TokenSpan span;
    bool is_class = false;
    std::set<std::string_view> globals;
  };

  bool starts_statement(std::size_t at) const {
    const bool follows_heading = code_.is(at - 1, ":") && is_reserved(code_, code_[line_start_].text);
    return at == line_start_ ||
           ((follows_heading || code_.is_any(at - 1, "; async")) && code_.enclosing(at) == no_token);
  }

  std::size_t end_of_statement(std::size_t at) const {
    while (at + 1 < code_.size() && !code_.starts_line(at + 1) && !code_.is(at + 1, ";")) ++at;
    return at;
  }

  Binding& bind(Kind kind, std::size_t at) {
    const Block& block = blocks_.back().globals.contains(code_[at].text) ? blocks_.front() : blocks_.back();
    Binding binding{kind, at, block.span, &block == &blocks_.front()};
    // A method does not see the names of its class.
    if (block.is_class) {
      binding = {kind == Kind::Function   ? Kind::Method
                 : kind == Kind::Variable ? Kind::Field
                                          : kind,
                 at,
                 {at, at}};
    }
    return found_.all.emplace_back(binding);
  }

  void bind_within(std::size_t at, TokenSpan scope) { found_.all.push_back({Kind::Variable, at, scope}); }

  void read_statement(std::size_t at) {
    if (code_.is_any(at, "def class")) {
      bind(code_.is(at, "def") ? Kind::Function : Kind::Type, at + 1);
      const TokenSpan span{
          at + 2, std::min(code_.statement_end(code_.is(at - 1, "async") ? at - 1 : at), code_.size())};
      if (code_.is(at, "def")) {
        read_parameters(at + 3, code_.partner(at + 2), {code_.partner(at + 2), span.last});
        if (code_.is(code_.partner(at + 2) + 1, "->")) pass_annotation(code_.partner(at + 2) + 2);
      }
      pending_ = {span, code_.is(at, "class")};
    } else if (code_.is_any(at, "import from")) {
      read_import(at);
    } else if (code_.is(at, "global")) {
      for (auto next = end_of_statement(at); next > at; --next) {
        blocks_.back().globals.insert(code_[next].text);
      }
    } else if (code_.is(at, "case") && !code_.is_any(at + 1, "= . : ,") &&
               code_.next_of(at, ":") <= end_of_statement(at)) {
      read_pattern(at + 1, code_.next_of(at, ": if"));
    } else if (!is_reserved(code_, code_[at].text)) {
      read_assignment(at);
    }
  }

  void read_pattern(std::size_t first, std::size_t end) {
    for (std::size_t at = first; at < end; ++at) {
      if (code_.is_name(at) && !is_member(code_, at) && !code_.is_any(at + 1, "( . =")) {
        bind(Kind::Variable, at);
      }
    }
  }

  /// An annotation such as `list[int]` makes no list.
  void pass_annotation(std::size_t first) {
    const std::size_t end = std::min(code_.next_of(first, ", = :"), end_of_statement(first) + 1);
    for (std::size_t at = first; at < end; ++at) {
      if (code_.is_any(at, name_rules.value_types)) found_.inert.insert(at);
    }
  }

  void read_parameters(std::size_t first, std::size_t end, TokenSpan scope) {
    for (std::size_t at = first; at < std::min(end, code_.size()); at = code_.next_of(at, ",") + 1) {
      while (code_.is_any(at, "* **")) ++at;
      if (!code_.is_name(at) || at >= end) continue;
      bind_within(at, scope);
      if (!code_.is(at + 1, ":") || at + 1 >= end) continue;
      found_.all.back().type = code_[at + 2].text;
      pass_annotation(at + 2);
    }
  }

  /// Binds the names between `first` and `end` that are assigned to, and not those that subscript or own one.
  void read_targets(std::size_t first, std::size_t end, std::optional<TokenSpan> scope = {}) {
    for (std::size_t at = first; at < end; ++at) {
      if (code_.is_any(at, "( [") && at > first && (code_.is_name(at - 1) || code_.is_any(at - 1, ") ]"))) {
        at = code_.partner(at);
      } else if (code_.is_name(at) && !code_.is_any(at + 1, ". [ (")) {
        if (is_member(code_, at)) {
          found_.all.push_back({Kind::Field, at, {at, at}});
        } else if (scope) {
          bind_within(at, *scope);
        } else {
          bind(Kind::Variable, at);
        }
      }
    }
  }

  void read_assignment(std::size_t first) {
    const std::size_t last = end_of_statement(first);
    const std::size_t known = found_.all.size();
    for (std::size_t at = first; at <= last && !code_.is(at, "lambda"); ++at) {
      if (code_.is_any(at, "( [ {")) at = code_.partner(at);
      const bool is_annotated = code_.is(at, ":") && operand_end(code_, first) + 1 == at;
      if (!is_annotated && !code_.is(at, "=")) continue;
      read_targets(first, at);
      if (is_annotated) pass_annotation(at + 1);
      while (at < last && !code_.is(at, "=")) ++at;
      first = at + 1;
    }
    const std::size_t value = first <= last ? operand_end(code_, first) : no_token;
    for (std::size_t index = known; index < found_.all.size(); ++index) {
      Binding& one = found_.all[index];
      if (code_.is_any(one.at + 1, "= :") && !code_.is(one.at - 1, ",")) one.value = value;
      // After `sum = sum(items)` at the top, a call of `sum` can only have meant the built-in.
      const bool is_function = code_.is(first, "lambda") || (value == last && code_.is_name(value));
      one.is_data = one.kind == Kind::Field ? !code_.is(first, "lambda") : one.is_global && !is_function;
    }
  }

  void read_import(std::size_t start) {
    const std::size_t last = end_of_statement(start);
    for (std::size_t at = start; at <= last; ++at) found_.inert.insert(at);
    std::size_t at = start + 1;
    NamePath module;
    if (code_.is(start, "from")) {
      module = code_.is(at, ".") ? NamePath{"."} : read_path(code_, at);
      found_.modules.emplace_back(start, module);
      while (at < last && !code_.is(at, "import")) ++at;
      if (code_.is(++at, "*")) found_.opened.push_back(module);
    }
    for (; at <= last; ++at) {
      const std::size_t first = at;
      NamePath path = read_path(code_, at);
      if (path.empty()) continue;
      if (module.empty()) found_.modules.emplace_back(start, path);
      const bool is_renamed = code_.is(at, "as");
      if (!is_renamed) path.resize(1);
      path.insert(path.begin(), module.begin(), module.end());
      bind(Kind::Import, is_renamed ? ++at : first).path = std::move(path);
    }
  }

  void read_expression(std::size_t at) {
    if (pending_ && at == pending_->span.first) blocks_.push_back(*std::exchange(pending_, std::nullopt));
    const std::size_t open = code_.enclosing(at);
    if (code_.is(at, "for")) {
      const TokenSpan comprehension{open, code_.partner(open)};
      read_targets(at + 1, code_.next_of(at, "in :"),
                   open != no_token ? std::optional(comprehension) : std::nullopt);
    } else if (code_.is(at, "lambda")) {
      const std::size_t colon = code_.next_of(at, ":");
      const std::size_t end = open != no_token ? code_.next_of(colon, ",") : end_of_statement(at);
      read_parameters(at + 1, colon, {colon, end});
    } else if (!code_.is_name(at) || found_.inert.contains(at)) {
      return;
    } else if (code_.is(at - 1, "as") || code_.is(at + 1, ":=")) {
      bind(Kind::Variable, at);
    } else if (code_.is(at + 1, "=") && code_.is(open, "(") && code_.is_any(at - 1, "( ,")) {
      found_.inert.insert(at);
    } else if (code_.is_any(at, "__import__ import_module") && code_[at + 2].kind == Token::Kind::Literal) {
      found_.modules.emplace_back(at, module_path(code_[at + 2].content));
    }
  }

  const Outline& code_;
  Bindings found_;
  std::vector<Block> blocks_;
  std::size_t line_start_ = 0;
  std::optional<Block> pending_;  ///< The block of a definition whose name is still to be passed.
};

std::string_view type_of_literal(const Outline& code, std::size_t at) {
  const bool follows_value = code.is_name(at - 1)
                                 ? !is_reserved(code, code[at - 1].text)
                                 : code.is_any(at - 1, ") ] }") || code[at - 1].kind == Token::Kind::Literal;
  if (!code.is_any(at, "( [ {") || (follows_value && !code.starts_line(at))) return "";
  if (code.is(at, "[")) return "list";
  if (code.is(at, "{")) {
    const bool is_dict =
        code.is(at + 1, "}") || code.is(at + 1, "**") || code.is(code.next_of(at + 1, ":"), ":");
    return is_dict ? "dict" : "set";
  }
  // The placeholders of an f-string are laid open after a `+`.
  return code.is(code.next_of(at + 1, ","), ",") && !code.is_any(at - 1, "+ import except") ? "tuple" : "";
}

bool is_name_for_getattr(const Outline& code, std::size_t literal) {
  return code.is(literal - 1, ",") && code.is(code.enclosing(literal) - 1, "getattr");
}

}  // namespace

const NameRules name_rules{
    .read = [](const Outline& code) { return ScopeReader(code).read(); },
    .files_are_modules = true,
    .loading_words = "__import__ import_module",
    .open_module = {"builtins"},
    .value_types = "deque dict frozenset list set str tuple",
    .library_names =
        "Counter abs all any defaultdict divmod enumerate filter input isinstance len map max min open pow "
        "print range reduce reversed round sort sorted sqrt sum zip",
    .aliases = "np numpy pd pandas plt pyplot",
    .type_implied = type_of_literal,
    .names_member = is_name_for_getattr};

}  // namespace judge::python
