#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/aspect.hpp"
#include "kinds/kinds.hpp"
#include "kinds/name_lookup.hpp"
#include "kinds/wording.hpp"
#include "source/decoding.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"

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
  return code.is(name + 1, "=") &&
         (code.is_any(value, "lambda function") ||
          (code.is(value, "[") ? code.is(after, "(") : code.is_any(after, "=> ->")));
}

struct NameUse {
  std::string place;               ///< `file:line`; empty if there is no use.
  const Wording* doubt = nullptr;  ///< Why it may be no use, if that is so.
};

/// Looks for one name of a rule in a submission.
class UseSearch {
 public:
  UseSearch(const NameLookup& lookup, const std::string& name, bool is_required)
      : lookup_(lookup), words_(name, no_family), is_required_(is_required) {
    std::size_t end = 0;
    rule_ = read_path(words_, end);
    if (end < words_.size()) rule_.clear();
    std::erase(rule_, "prototype");
  }

  /// The first certain use, or else the first that may be one.
  NameUse find() {
    for (const NamedSource& source : lookup_.sources()) {
      const std::size_t at = is_only_spelling(source.code) ? first_spelling(source) : first_use(source);
      if (at != no_token) return {place_of(source, at)};
    }
    return unsure_;
  }

 private:
  static std::string place_of(const NamedSource& source, std::size_t at) {
    return fmt::format("{}:{}", escape_line(source.name), source.code[at].line);
  }

  /// For a keyword, a phrase such as `using namespace std`, or a language of no known family.
  bool is_only_spelling(const Code& code) const {
    return rule_.empty() || code.support->syntax == nullptr ||
           (rule_.size() == 1 && (is_reserved(code, rule_.front()) || rule_.front() == "self"));
  }

  /// Whether the preprocessor is sure to keep the token. One that depends on a macro may be a use.
  bool is_compiled(const NamedSource& source, std::size_t at) {
    const Nesting& nesting = source.code.nesting(at);
    if (nesting.is_optional && !nesting.is_dead && unsure_.place.empty()) {
      unsure_ = {place_of(source, at), &cause::conditional_name};
    }
    return !nesting.is_optional;
  }

  std::size_t first_spelling(const NamedSource& source) {
    const Outline& code = source.code;
    for (std::size_t start = 0; start < code.size(); ++start) {
      const auto is_next = [&, at = start](const Token& part) mutable { return code.is(at++, part.text); };
      if (std::all_of(words_.tokens.begin(), words_.tokens.end(), is_next) && is_compiled(source, start)) {
        return start;
      }
    }
    return no_token;
  }

  std::size_t first_use(const NamedSource& source) {
    const Outline& code = source.code;
    for (const auto& [at, path] : source.bindings.modules) {
      if (!is_required_ && !lookup_.is_own_module(source, path) && has_parts(path, rule_, code) &&
          is_compiled(source, at)) {
        return at;
      }
    }
    for (const Binding* own : source.named(rule_.back())) {
      if (is_required_ && rule_.size() == 1 && is_worth_requiring(*own, code) &&
          is_compiled(source, own->at)) {
        return own->at;
      }
      if (is_required_ && rule_.size() == 1 && own->kind == Binding::Kind::Method &&
          !lists_word(lookup_.rules().library_names, rule_.back()) && unsure_.place.empty()) {
        unsure_ = {place_of(source, own->at), &cause::own_method};
      }
    }
    for (std::size_t at = 0; at < code.size(); ++at) {
      if (!may_stand_for_name(source, at)) continue;
      const Meaning meaning = lookup_.meaning_at(source, at);
      if (meaning.origin == Meaning::Origin::Own || !is_meant(meaning, code) || !is_compiled(source, at)) {
        continue;
      }
      if (meaning.origin == Meaning::Origin::Library) return at;
      if (unsure_.place.empty()) unsure_ = {place_of(source, at), &cause::unsure_name};
    }
    return no_token;
  }

  /// A rule may ask for a function or a type that the student writes, such as `main` or `Node`.
  bool is_worth_requiring(const Binding& own, const Outline& code) const {
    const std::string& name = rule_.back();
    const NameRules& rules = lookup_.rules();
    if (own.kind == Binding::Kind::Method) {
      return name.starts_with("__") || lists_word(rules.customary_methods, name);
    }
    return (own.kind == Binding::Kind::Function || is_set_to_function(code, own.at) ||
            own.kind == Binding::Kind::Type) &&
           !lists_word(rules.library_names, name) && !lists_word(rules.value_types, name);
  }

  bool may_stand_for_name(const NamedSource& source, std::size_t at) const {
    const Outline& code = source.code;
    if (code[at].kind == Token::Kind::Literal) {
      const auto names_member = lookup_.rules().names_member;
      return code[at].content == rule_.back() && names_member != nullptr && names_member(code, at);
    }
    if (!code.is_name(at) || source.bindings.inert.contains(at)) return false;
    const auto& bindings = source.named(code[at].text);
    return code.is(at, rule_.back()) ||
           (!bindings.empty() && bindings.front()->kind == Binding::Kind::Import);
  }

  bool is_meant(const Meaning& meaning, const Code& code) const {
    const NameRules& rules = lookup_.rules();
    if (has_parts(meaning.path, rule_, code)) return true;
    if (meaning.is_on_value) {
      if (rule_.size() < 2 || meaning.path.back() != rule_.back()) return false;
      const std::string& type = rule_[rule_.size() - 2];
      return meaning.path.size() > 1 ? meaning.path.front().ends_with(type)
                                     : lists_word(rules.value_types, type);
    }
    const auto is_meant_in = [&](NamePath module) {
      module.insert(module.end(), meaning.path.begin(), meaning.path.end());
      return meaning.may_lack_prefix && has_parts(module, rule_, code);
    };
    return is_meant_in(rules.open_module) ||
           std::ranges::any_of(lookup_.sources(), [&](const NamedSource& one) {
             return (&one.code == &code || code.syntax->has_preprocessor) &&
                    std::ranges::any_of(one.bindings.opened, is_meant_in);
           });
  }

  const NameLookup& lookup_;
  Outline words_;
  bool is_required_;
  NamePath rule_;  ///< Empty if only the spelling can be sought.
  NameUse unsure_;
};

/// Whether a source of another family joins the program all the same, as C does beside C++.
bool is_linked_with(const Language& language, const std::string& file) {
  const std::string_view extension = builds_of(language).linked_extension;
  return !extension.empty() && to_lower(file).ends_with(extension);
}

/// Names that the code must not use, or must.
class NamesAspect : public SourceAspect {
 public:
  NamesAspect(std::string key, std::vector<std::string> names, ProvidedFiles provided)
      : key_(std::move(key)), names_(std::move(names)), provided_(std::move(provided)) {}

  std::string identity() const override { return key_ + " " + shell_words(names_); }

  TestResult inspect(const Program& submission, const Language& language) const override {
    const NameLookup lookup = own_code(submission, language);
    Message fault;
    for (const auto& name : names_) {
      const auto [place, doubt] = UseSearch(lookup, name, key_ == "require").find();
      const bool is_unsure = doubt != nullptr;
      if (!is_unsure && place.empty() == (key_ == "forbid")) continue;
      if (fault && is_unsure) continue;
      fault = {is_unsure       ? *doubt
               : place.empty() ? cause::missing_name
                               : cause::forbidden_name,
               {{"name", in_quotes(name)}, {"place", place}}};
      if (!is_unsure) break;
    }
    TestResult result{.verdict = fault ? Verdict::WA : Verdict::AC};
    add_cause(result, fault);
    return result;
  }

  std::vector<Asked> asked(const Blob&) const override {
    return {{key_ == "forbid" ? "must not use" : "must use", join(names_, ", ")}};
  }

  void pack(const Blob&, KitEntry& entry) const override { entry.keys[key_] = names_; }

 private:
  /// A hand-in's copy of a provided file is not the student's code.
  NameLookup own_code(const Program& submission, const Language& language) const {
    const auto provided = provided_in(provided_, language);
    NameLookup lookup(*language.support);
    for (const SourceFile& file : submission.files) {
      const auto is_copied = [&](const SourceFile& one) {
        return base_name(one.name) == base_name(file.name);
      };
      const bool is_code = is_code_file({language}, file.name) || is_linked_with(language, file.name);
      if (is_code && std::ranges::none_of(provided, is_copied)) {
        lookup.add(file.name, decode_source(file.content.view()));
      }
    }
    return lookup;
  }

  std::string key_;
  std::vector<std::string> names_;
  ProvidedFiles provided_;
};

void read_names(const TestEntry& entry, Step& step) {
  for (const char* key : {"forbid", "require"}) {
    const auto value = entry.keys.find(key);
    if (!value) continue;
    const std::vector<std::string> names = value->words();
    if (names.empty()) value->fail("give at least one name here");
    for (const auto& name : names) {
      const Code code = read_code(name, no_family);
      if (code.tokens.empty() || code.tokens.back().kind != Token::Kind::Name) {
        value->fail(in_quotes(name) + " is not a name; write a list such as [sort, std::map]");
      }
    }
    inspect_sources(step, std::make_shared<NamesAspect>(key, names, entry.problem.provided));
  }
}

}  // namespace

TestKind names_kind() { return {{"forbid", "require"}, read_names, std::vector<std::string>()}; }

}  // namespace judge
