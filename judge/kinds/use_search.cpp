#include "kinds/use_search.hpp"

#include <fmt/format.h>

#include <cctype>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "kinds/wording.hpp"
#include "source/imports.hpp"

namespace judge {
namespace {

/// Whether the path has all of the rule's parts in their order, as `std::ranges::sort` has those of
/// `std::sort`.
bool has_parts(const NamePath& path, const NamePath& rule, const Code& code) {
  std::size_t found = 0;
  for (const std::string& part : path) {
    if (found == rule.size()) break;
    if (code.syntax->ignores_case ? to_lower(part) == to_lower(rule[found]) : part == rule[found]) ++found;
  }
  return found == rule.size();
}

/// As in `f = lambda x: x`, `f = (x) => x` and `f = [](int x) {}`.
bool is_set_to_function(const Outline& code, std::size_t name) {
  const std::size_t value = code.is(name + 2, "async") ? name + 3 : name + 2;
  const std::size_t after = (code.is_any(value, "( [") ? code.partner(value) : value) + 1;
  return code.is_any(name + 1, "= :") &&
         (code.is_any(value, "lambda function") ||
          (code.is(value, "[") ? code.is(after, "(") : code.is_any(after, "=> ->")));
}

/// As in `template <class T>`, `enum class`, `= delete` and `<T extends Shape>`.
bool has_other_sense(const Outline& code, std::size_t keyword) {
  if (code.is(keyword, "class")) return code.is_any(keyword - 1, "< , enum .") || code.is(keyword + 1, ":");
  if (code.is(keyword, "extends")) return code.is_any(keyword - 2, "< ,");
  return code.is_any(keyword, "delete default") && code.is(keyword - 1, "=") && code.is(keyword + 1, ";");
}

/// `string.h` and `cstring` are one header.
bool is_same_header(std::string_view one, std::string_view other) {
  if (one.ends_with(".h")) std::swap(one, other);
  return one == other || (one.starts_with('c') && fmt::format("{}.h", one.substr(1)) == other);
}

/// Looks for one name of a rule in a submission.
class UseSearch {
 public:
  /// `tested` is null for a required name.
  UseSearch(const NameLookup& lookup, std::string_view name, const TestedCode* tested)
      : lookup_(lookup),
        rules_(lookup.rules()),
        tested_(tested),
        is_required_(tested == nullptr),
        must_be_own_(is_required_ && name.starts_with(own_prefix)),
        words_(name.substr(must_be_own_ ? own_prefix.size() : 0), no_family) {
    std::size_t end = 0;
    rule_ = read_path(words_, end);
    if (end < words_.size()) rule_.clear();
    std::erase(rule_, "prototype");
    const auto aliases = split_words(rules_.aliases);
    for (std::size_t i = 0; i + 1 < aliases.size() && !rule_.empty(); i += 2) {
      if (rule_.front() == aliases[i]) rule_.front() = aliases[i + 1];
    }
  }

  NameUse find() {
    for (const NamedSource& source : lookup_.sources()) {
      if (must_be_own_) {
        find_definition(source);
      } else if (is_only_spelling(source.code)) {
        find_include(source);
        find_spelling(source);
      } else {
        find_include(source);
        if (is_required_) find_definition(source);
        find_uses(source);
        // An import may serve only a self-check.
        if (!is_required_ && !found_.doubt.is(cause::untested_name)) find_import(source);
      }
    }
    return found_;
  }

 private:
  /// Keeps the first certain use, or else the first of any. Whether the preprocessor keeps a token may depend
  /// on a macro.
  void note(const NamedSource& source, std::size_t at, const Wording* doubt = nullptr) {
    const Nesting& nesting = source.code.nesting(at);
    if (nesting.is_optional) doubt = &cause::conditional_name;
    if (tested_ != nullptr && !tested_->holds(source, at)) doubt = &cause::untested_name;
    if (nesting.is_dead || found_.is_certain() || (doubt != nullptr && !found_.place.empty())) return;
    if (rules_.is_only_for_tests != nullptr && rules_.is_only_for_tests(source.code, at)) return;
    found_ = {fmt::format("{}:{}", escape_line(source.name), source.code[at].line)};
    if (doubt != nullptr) {
      found_.doubt = {*doubt, {{"name", in_quotes(words_.text)}, {"place", found_.place}}};
    }
  }

  /// For a keyword, a phrase such as `using namespace std`, or a language of no known family.
  bool is_only_spelling(const Code& code) const {
    return rule_.empty() || code.support->syntax == nullptr ||
           (rule_.size() == 1 && (is_reserved(code, rule_.front()) || rule_.front() == "self"));
  }

  void find_spelling(const NamedSource& source) {
    const Outline& code = source.code;
    for (std::size_t start = 0; start < code.size(); ++start) {
      const auto is_next = [&, at = start](const Token& part) mutable { return code.is(at++, part.text); };
      if (std::ranges::all_of(words_.tokens, is_next) &&
          (words_.size() > 1 || !has_other_sense(code, start))) {
        note(source, start);
      }
    }
  }

  void find_include(const NamedSource& source) {
    if (!words_.text.ends_with(".h") && !lists_word(rules_.headers, words_.text)) return;
    for (std::size_t at = 0; at < source.code.size(); ++at) {
      if (is_include(source.code, at) && is_same_header(source.code[at + 2].content, words_.text)) {
        note(source, at);
      }
    }
  }

  void find_import(const NamedSource& source) {
    for (const auto& [at, path] : source.bindings.modules) {
      if (!lookup_.is_own_module(source, path) && has_parts(path, rule_, source.code)) note(source, at);
    }
  }

  /// A rule may ask for a function or a type that the student writes, such as `main` or `Node`.
  void find_definition(const NamedSource& source) {
    if (rule_.size() != 1) return;
    const std::string& name = rule_.front();
    const bool is_librarys = !must_be_own_ && lists_word(rules_.library_names, name);
    for (const Binding* own : source.named(name)) {
      if (own->kind == Binding::Kind::Method) {
        const bool meets =
            must_be_own_ || name.starts_with("__") || lists_word(rules_.customary_methods, name);
        if (meets || !is_librarys) note(source, own->at, meets ? nullptr : &cause::own_method);
      } else if (own->kind == Binding::Kind::Function || own->kind == Binding::Kind::Type ||
                 is_set_to_function(source.code, own->at)) {
        if (must_be_own_ || (!is_librarys && !lists_word(rules_.value_types, name))) note(source, own->at);
      }
    }
  }

  void find_uses(const NamedSource& source) {
    const Outline& code = source.code;
    for (std::size_t at = 0; at < code.size() && !found_.is_certain(); ++at) {
      // An instructor who forbids `list` may mean only the function of that name.
      if (rules_.type_implied != nullptr && rules_.type_implied(code, at) == rule_.back()) {
        note(source, at, is_required_ ? nullptr : &cause::implied_type);
      }
      if (!may_stand_for_name(source, at)) continue;
      const Meaning meaning = lookup_.meaning_at(source, at);
      if (meaning.origin == Meaning::Origin::Own || !is_meant(meaning, code)) continue;
      note(source, at, meaning.origin == Meaning::Origin::Library ? nullptr : &cause::unsure_name);
    }
  }

  bool may_stand_for_name(const NamedSource& source, std::size_t at) const {
    const Outline& code = source.code;
    if (code[at].kind == Token::Kind::Literal) {
      return code[at].content == rule_.back() && rules_.names_member != nullptr &&
             rules_.names_member(code, at);
    }
    if (!code.is_name(at) || source.bindings.inert.contains(at)) return false;
    const auto& bindings = source.named(code[at].text);
    return code.is(at, rule_.back()) ||
           (!bindings.empty() && bindings.front()->kind == Binding::Kind::Import);
  }

  bool is_meant(const Meaning& meaning, const Code& code) const {
    if (has_parts(meaning.path, rule_, code)) return true;
    if (meaning.is_on_value) {
      if (rule_.size() < 2 || meaning.path.back() != rule_.back()) return false;
      const std::string& type = rule_[rule_.size() - 2];
      const std::string& owner = meaning.path.front();
      // In place of a type, the path may start with a variable whose declaration was missed.
      const bool is_typed =
          meaning.path.size() > 1 && (std::isupper(static_cast<unsigned char>(owner.front())) != 0 ||
                                      lists_word(rules_.value_types, owner));
      return (meaning.path.size() > 1 && owner.ends_with(type)) ||
             (!is_typed && lists_word(rules_.value_types, type));
    }
    const auto is_meant_in = [&](NamePath module) {
      module.insert(module.end(), meaning.path.begin(), meaning.path.end());
      return meaning.may_lack_prefix && has_parts(module, rule_, code);
    };
    return is_meant_in(rules_.open_module) ||
           std::ranges::any_of(lookup_.sources(), [&](const NamedSource& one) {
             return (&one.code == &code || code.syntax->has_preprocessor) &&
                    std::ranges::any_of(one.bindings.opened, is_meant_in);
           });
  }

  const NameLookup& lookup_;
  const NameRules& rules_;
  const TestedCode* tested_;
  bool is_required_;
  bool must_be_own_;
  Outline words_;
  NamePath rule_;  ///< Empty if only the spelling can be sought.
  NameUse found_;
};

}  // namespace

NameUse find_required(const NameLookup& lookup, std::string_view name) {
  return UseSearch(lookup, name, nullptr).find();
}

NameUse find_forbidden(const NameLookup& lookup, std::string_view name, const TestedCode& tested) {
  return UseSearch(lookup, name, &tested).find();
}

}  // namespace judge
