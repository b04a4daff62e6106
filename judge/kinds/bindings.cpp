#include "kinds/bindings.hpp"

#include "base/text.hpp"
#include "kinds/import_bindings.hpp"

namespace judge {
namespace {

constexpr Words words_before_no_declaration =
    "return else case goto new delete throw throws in do sizeof yield assert co_return and or not struct "
    "class enum union extends implements instanceof public private protected const default operator";

class BindingFinder {
 public:
  explicit BindingFinder(const Outline& code) : code_(code), rules_(name_rules_of(*code.support)) {}

  Bindings find() && {
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (code_.is_any(at, "class struct union enum interface record impl")) note_class_body(at);
      if (read_import(code_, at, found_)) continue;
      if (!code_.is_name(at) || is_reserved(code_, code_[at].text) || read_type(at) || read_function(at)) {
        continue;
      }
      read_variable(at);
    }
    return std::move(found_);
  }

 private:
  using Kind = Binding::Kind;

  Binding& add(Kind kind, std::size_t at) {
    return found_.all.emplace_back(Binding{kind, at, {0, code_.size()}, code_.nesting(at).depth == 0});
  }

  void note_class_body(std::size_t word) {
    const std::size_t brace = code_.next_of(word, "{ ; =");
    const bool is_function = code_.is(brace - 1, ")") && !code_.is(word, "record");
    if (!code_.is(brace, "{") || is_function || code_.is_any(word - 1, "< , .")) return;
    class_bodies_.insert(brace);
    if (code_.is(word, "enum") || code_.is(word - 1, "enum")) enum_bodies_.insert(brace);
  }

  bool is_in_class(std::size_t at) const { return class_bodies_.contains(code_.enclosing(at)); }

  bool read_type(std::size_t at) {
    if (code_.is(at - 1, "namespace") && code_.is(at + 1, "=")) {
      std::size_t target = at + 2;
      add(Kind::Import, at).path = read_path(code_, target);
      return true;
    }
    const bool is_defined =
        code_.is_any(at - 1, "class struct union enum interface record namespace trait type") &&
        code_.is_any(at + 1, "{ : < ( extends implements final permits struct interface");
    const bool ends_typedef =
        code_.is(at + 1, ";") && (class_bodies_.contains(code_.partner(at - 1)) ||
                                  (code_.is(at - 3, "typedef") && code_.is_any(at - 2, "struct union enum")));
    // A program may add to the library's namespace, which does not make it its own.
    if ((!is_defined && !ends_typedef) || rules_.open_module == NamePath{std::string(code_[at].text)}) {
      return false;
    }
    add(Kind::Type, at).is_global |= is_in_class(at);
    return true;
  }

  bool has_body(std::size_t name) const {
    constexpr std::size_t longest_suffix = 20;
    const std::size_t close = code_.partner(name + 1);
    std::size_t at = close + 1;
    while (rules_.types_lead && at < close + longest_suffix &&
           (code_.is_name(at) || code_.is_any(at, "-> :: < > , . * &"))) {
      ++at;
    }
    return code_.is(at, "{");
  }

  bool follows_type(std::size_t at) const {
    if (code_.nesting(at).in_directive || code_.nesting(at - 1).in_directive) return false;
    if (code_.is_name(at - 1)) return !code_.is_any(at - 1, words_before_no_declaration);
    if (code_.is_any(at - 1, "* & && ::")) {
      return (code_.is_top(at) || is_in_class(at)) &&
             (has_body(at) || (!code_.is(at - 1, "::") && !comes_after(at, "=")));
    }
    return (code_.is(at - 1, ">") && code_.role(at - 1) == Role::Fixed) ||
           (code_.is(at - 1, "]") && code_.is(at - 2, "["));
  }

  /// Whether the word stands before the token in its statement.
  bool comes_after(std::size_t at, std::string_view word) const {
    constexpr std::size_t farthest = 30;
    for (std::size_t back = 1; back < farthest && !code_.is_any(at - back, "; { }"); ++back) {
      if (code_.is(at - back, word)) return true;
    }
    return false;
  }

  bool read_function(std::size_t at) {
    if (code_.is(at - 1, "define") && code_.is(at - 2, "#")) {
      add(code_.is(at + 1, "(") ? Kind::Function : Kind::Variable, at).is_global = true;
      return true;
    }
    const bool has_word =
        !rules_.types_lead &&
        (code_.is(at - 1, "function") || code_.is(at - 1, "procedure") || code_.is_any(at - 1, "fn func"));
    if (has_word && !is_in_class(at)) {
      add(Kind::Function, at);
      return true;
    }
    if (!has_word && !code_.is(at + 1, "(")) return false;
    if (!rules_.types_lead) {
      const bool has_receiver = code_.is(at - 1, ")") && code_.is(code_.partner(at - 1) - 1, "func");
      const bool is_shorthand = code_.is_any(at - 1, "{ } ; , static async get set") && has_body(at);
      if (has_word || has_receiver || is_shorthand) add(Kind::Method, at).scope = {at, at};
      return has_word || has_receiver || is_shorthand;
    }
    if (!follows_type(at)) return false;
    add_typed_function(at);
    return true;
  }

  /// A name between a type and a parenthesis may also be a prototype, or a variable that is constructed.
  void add_typed_function(std::size_t at) {
    const std::size_t block = code_.nesting(at).block;
    const bool is_free = code_.is_top(at) && has_body(at) && !code_.is(at - 1, "::");
    if (is_free || (is_in_class(at) && comes_after(at, code_.syntax->has_pointers ? "friend" : "static"))) {
      add(Kind::Function, at);
    } else if (is_in_class(at) || has_body(at)) {
      add(Kind::Method, at);
    } else {
      Binding& binding = add(Kind::Variable, at);
      binding.is_data = true;
      if (block != no_token) binding.scope = {at, code_.partner(block)};
      if (code_.is_name(at - 1)) binding.type = code_[at - 1].text;
      binding.is_global = false;
    }
  }

  /// Whether a parenthesis opens the receiver, the parameters or the results that follow `func`.
  bool is_of_signature(std::size_t open) const {
    if (!code_.is(open, "(")) return false;
    const std::size_t before = code_.is_name(open - 1) && !code_.is(open - 1, "func") ? open - 2 : open - 1;
    return code_.is(before, "func") || (code_.is(before, ")") && is_of_signature(code_.partner(before)));
  }

  /// Whether the name stands before its type, in a signature or as a field of a `struct`.
  bool leads_its_type(std::size_t at) const {
    const std::size_t open = code_.enclosing(at);
    if (code_.is_any(at + 1, ". )")) return false;
    if (is_of_signature(open)) return code_.is_any(at - 1, "( ,");
    return code_.is(open - 1, "struct") && !code_[at + 1].starts_line &&
           (code_[at].starts_line || code_.is_any(at - 1, "{ ; ,"));
  }

  /// Whether the name is bound by a pattern, as in `for (i, x) in`, `Some(x) =>` or `|x|`.
  bool is_in_pattern(std::size_t at) const {
    if (!code_.is_any(at - 1, "( , & |") || !code_.is_any(at + 1, ") , |")) return false;
    if (code_.is(at - 1, "|") || code_.is(at + 1, "|")) {
      return code_.is_any(at - 1, "| , &") && code_.is_any(at + 1, "| ,");
    }
    std::size_t close = code_.partner(code_.enclosing(at));
    while (code_.is(close + 1, ")")) ++close;
    return code_.is_any(close + 1, "in of => =");
  }

  /// Whether the token can only be a variable's name, though no type declares it.
  bool acts_as_variable(std::size_t at) const {
    if (code_.assigns(at + 1) || code_.is_any(at + 1, "=> ->")) return true;
    const std::size_t open = code_.enclosing(at);
    const bool is_item = code_.is_any(at - 1, "( [ { , .") && code_.is_any(at + 1, ", ) ] } ;");
    const bool is_listed = enum_bodies_.contains(open) ||
                           code_.is_any(code_.partner(open) + 1, "=> -> = :=") ||
                           code_.is_any(open - 1, "auto let const var") || code_.is(open - 2, "auto");
    if (is_item && is_listed) return true;
    if (rules_.types_lead) {
      // A template's parameter, as in `template <int size>`.
      return code_.role(at) == Role::Fixed && code_.is_any(at + 1, ", >") && follows_type(at) &&
             code_.is_name(at - 1);
    }
    const std::size_t list = code_.is_any(open, "{ [") ? code_.enclosing(open) : open;
    const bool is_parameter = is_item && code_.is(list, "(") &&
                              code_.is_any(code_.partner(list) + 1, "{ =>") &&
                              !code_.is_any(list - 1, "if while switch for");
    return is_parameter || leads_its_type(at) || is_in_pattern(at) ||
           code_.is_any(at - 1, "let const var mut for") ||
           (code_.is(at + 1, ":") && !code_.is_any(at - 1, "? case")) ||
           (code_.is_any(at - 1, "( ,") && code_.is_name(at + 1));
  }

  void read_variable(std::size_t at) {
    const bool is_set_member = is_member(code_, at) && code_.is_any(at + 1, "= :=");
    const Variable* declared = rules_.types_lead && code_.role(at) == Role::Declared &&
                                       !code_.is_any(at - 1, words_before_no_declaration)
                                   ? code_.variable_at(at)
                                   : nullptr;
    if (declared == nullptr && !is_set_member && (is_member(code_, at) || !acts_as_variable(at))) return;
    const bool is_key = !rules_.types_lead && code_.is(at + 1, ":") && code_.is(code_.enclosing(at), "{");
    Binding& binding = add(is_set_member || is_key || is_in_class(at) ? Kind::Field : Kind::Variable, at);
    const std::size_t value = code_.is_any(at + 1, "= :=") || is_key ? at + 2 : no_token;
    binding.value = operand_end(code_, value);
    const bool is_function = code_.is_any(value, "function func async ( |") || code_.is(value + 1, "=>");
    binding.is_data = !is_function && (declared == nullptr || binding.kind == Kind::Field);
    if (is_set_member || is_key) binding.scope = {at, at};
    if (rules_.types_lead && declared == nullptr) binding.is_global = false;
    if (declared == nullptr) return;
    if (binding.kind == Kind::Variable) binding.scope = declared->scope;
    if (!lists_word("auto auto& var", declared->type)) binding.type = declared->type;
  }

  const Outline& code_;
  const NameRules& rules_;
  Bindings found_;
  std::set<std::size_t> class_bodies_;
  std::set<std::size_t> enum_bodies_;
};

}  // namespace

Bindings declared_names(const Outline& code) { return BindingFinder(code).find(); }

const NameRules& name_rules_of(const LanguageSupport& support) {
  static const NameRules plain;
  return support.names != nullptr ? *support.names : plain;
}

bool is_member(const Outline& code, std::size_t at) {
  if (code.is(at - 1, "->")) return code.syntax->has_pointers;
  return code.is(at - 1, "::") || (code.is(at - 1, ".") && !code.is(at - 2, "."));
}

std::size_t operand_end(const Outline& code, std::size_t start) {
  std::size_t at = code.is(start, "new") ? start + 1 : start;
  if (code.is_any(at, "( [ {")) at = code.partner(at);
  while (at < code.size()) {
    if (code.is_name(at + 2) && is_member(code, at + 2)) {
      at += 2;
    } else if (code.is_any(at + 1, "( [") && !code[at + 1].starts_line) {
      at = code.partner(at + 1);
    } else if (code.is(at + 1, "!") && code.is_any(at + 2, "( [") && !code[at + 1].starts_line) {
      at = code.partner(at + 2);
    } else if (code.is(at + 1, "<>") || (code.is(at + 1, "<") && code.role(at + 1) == Role::Fixed)) {
      for (++at; at + 1 < code.size() && code.role(at + 1) == Role::Fixed;) ++at;
    } else {
      return at;
    }
  }
  return no_token;
}

NamePath read_path(const Outline& code, std::size_t& at) {
  NamePath path;
  for (; code.is_name(at); ++at) {
    path.emplace_back(code[at++].text);
    if (!code.is_any(at, ". ::") || !code.is_name(at + 1)) break;
  }
  return path;
}

NamePath module_path(std::string_view text) {
  if (text.starts_with('.')) return {"."};
  const std::string dotted = replace_all(text.substr(text.find(':') + 1), "/", ".");
  return list_of(split(dotted, '.'), [](std::string_view part) { return std::string(part); });
}

}  // namespace judge
