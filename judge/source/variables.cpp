#include "base/text.hpp"
#include "source/outline.hpp"

// The part of the outline that knows variables, for the languages in which a declaration starts with a type.

namespace judge {
namespace {

constexpr Words number_types = "int long short char float double unsigned signed size_t int64_t";
constexpr Words words_before_a_value =
    "return else case goto new delete throw throws in of and or not if elif while is do then sizeof yield "
    "assert break continue namespace struct class enum typedef using";

class DeclarationFinder {
 public:
  explicit DeclarationFinder(const Outline& code) : code_(code), found_{std::vector<Role>(code.size())} {}

  Variables find() && {
    fix_lines();
    if (code_.syntax->has_type_arguments) fix_type_arguments();
    for (std::size_t name = 1; name < code_.size(); ++name) {
      if (is_declarator(name)) read_declaration(name);
    }
    return std::move(found_);
  }

 private:
  bool is_fixed(std::size_t at) const { return at >= code_.size() || found_.roles[at] == Role::Fixed; }

  void fix_lines() {
    bool is_fixed_line = false;
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (code_[at].starts_line && !code_.is(at - 1, "\\")) {
        is_fixed_line = code_.is_any(at, "# import package");
      }
      if (code_[at].kind == Token::Kind::Number && code_.is(at - 2, "define")) {
        found_.add({code_[at - 1].text, "", "number", {at, code_.size()}});
      } else if (is_fixed_line) {
        found_.roles[at] = Role::Fixed;
      }
    }
  }

  void fix_type_arguments() {
    constexpr std::size_t longest = 40;
    for (std::size_t first = 1; first < code_.size(); ++first) {
      if (!code_.is(first, "<") || !code_.is_name(first - 1)) continue;
      int depth = 0;
      for (std::size_t at = first; at < std::min(code_.size(), first + longest); ++at) {
        if (code_[at].kind == Token::Kind::Symbol && !code_.is_any(at, "< > , :: * [ ] ? . + -")) break;
        depth += static_cast<int>(code_.is(at, "<")) - static_cast<int>(code_.is(at, ">"));
        if (depth > 0) continue;
        std::fill_n(&found_.roles[first], at + 1 - first, Role::Fixed);
        break;
      }
    }
  }

  bool is_declarator(std::size_t at) const {
    return code_.is_name(at) && found_.roles[at] == Role::Plain && code_.is_any(at + 1, "= ; , [ ) : {") &&
           !code_.is_any(at, "const else do try public private protected") && !code_.is_any(at, number_types);
  }

  void read_declaration(std::size_t name) {
    std::size_t last = name - 1;
    while (code_.is_any(last, "* &")) --last;
    std::size_t first = last;
    while (code_.is(first, "]") && code_.is(first - 1, "[")) first -= 2;
    const bool is_template = code_.is(first, ">") && is_fixed(first);
    while (is_template && first > 0 && is_fixed(first)) --first;
    if (!code_.is_name(first) || is_fixed(first) || code_.is_any(first - 1, ". ->") ||
        code_.is_any(first, words_before_a_value) || found_.named_at(code_, first) != nullptr) {
      return;
    }
    const std::string_view type = code_.text_of({first, last});
    declare(name, type);
    for (std::size_t at = name; code_.is(at = code_.next_of(at + 1, ", ; :"), ",");) {
      while (code_.is(at + 1, "*")) ++at;
      if (is_declarator(at + 1)) declare(at + 1, type);
    }
  }

  void declare(std::size_t name, std::string_view type) {
    std::string shape(lists_word(number_types, type) ? "number" : type);
    for (std::size_t at = name - 1; code_.is(at, "*"); --at) shape += "[]";
    for (std::size_t at = name + 1; code_.is(at, "["); at = code_.partner(at) + 1) shape += "[]";
    std::size_t last = code_.partner(code_.enclosing(name));
    if (code_.is(last, ")")) {
      // A parameter or a loop's variable lives on in what follows the brackets.
      std::size_t next = last + 1;
      while (code_.is_any(next, "const noexcept override")) ++next;
      last = code_.statement_end(code_.is(next, "throws") ? next + 2 : next);
    }
    found_.roles[name] = Role::Declared;
    found_.add({code_[name].text, type, std::move(shape), {name, last}});
  }

  const Outline& code_;
  Variables found_;
};

}  // namespace

void Variables::add(Variable variable) {
  by_name[variable.name].push_back(all.size());
  all.push_back(std::move(variable));
}

const Variable* Variables::named_at(const Code& code, std::size_t at) const {
  const auto namesakes = code.is_name(at) ? by_name.find(code[at].text) : by_name.end();
  if (namesakes == by_name.end() || code.is_any(at - 1, ". -> ::")) return nullptr;
  const auto found = std::find_if(namesakes->second.rbegin(), namesakes->second.rend(),
                                  [&](std::size_t index) { return all[index].scope.holds(at); });
  return found == namesakes->second.rend() ? nullptr : &all[*found];
}

const Variables& Outline::variables() const {
  if (!variables_) {
    variables_ = syntax->variables != nullptr ? syntax->variables(*this) : DeclarationFinder(*this).find();
  }
  return *variables_;
}

bool Outline::ends_value(std::size_t at) const {
  if (!is_name(at)) return (*this)[at].kind != Token::Kind::Symbol || is_any(at, ") ]");
  if (is_any(at, words_before_a_value) || is_any(at, number_types)) return false;
  return !syntax->has_pointers || variable_at(at) != nullptr || is_any(at - 1, ". ->");
}

bool Outline::assigns(std::size_t at) const {
  if (is(at, ">")) return is(at + 1, ">=") || (is(at + 1, ">") && is(at + 2, ">="));
  return is_any(at, "= += -= *= /= %= &= |= ^= := //= ++ --") || (is_any(at, "<< >> **") && is(at + 1, "="));
}

bool Outline::follows_change(std::size_t at) const {
  return is_any(at - 1, "++ -- & >>") || (is(at - 1, ">") && is(at - 2, ">"));
}

}  // namespace judge
