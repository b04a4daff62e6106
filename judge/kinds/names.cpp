#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/aspect.hpp"
#include "kinds/kinds.hpp"
#include "kinds/use_search.hpp"
#include "kinds/wording.hpp"
#include "source/decoding.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"

namespace judge {
namespace {

/// Whether a source of another family joins the program all the same, as C does beside C++.
bool is_linked_with(const Language& language, const std::string& file) {
  const std::string_view extension = builds_of(language).linked_extension;
  return !extension.empty() && to_lower(file).ends_with(extension);
}

/// A hand-in's copy of a provided file is not the student's code.
NameLookup own_code(const Program& submission, const Language& language, const ProvidedFiles& of_problem) {
  const auto provided = provided_in(of_problem, language);
  NameLookup lookup(*language.support);
  for (const SourceFile& file : submission.files) {
    const auto is_copied = [&](const SourceFile& one) { return base_name(one.name) == base_name(file.name); };
    const bool is_code = is_code_file({language}, file.name) || is_linked_with(language, file.name);
    if (is_code && std::ranges::none_of(provided, is_copied)) {
      lookup.add(file.name, decode_source(file.content.view()));
    }
  }
  return lookup;
}

/// A required name that the reference only defines, as its own `swap` or a method, is the student's to write.
void mark_own_names(std::vector<std::string>& required, const TestEntry& entry) {
  const auto& reference = entry.problem.reference;
  if (!reference) return;
  const Language* language = nullptr;
  for (const SourceFile& file : reference->files) {
    if (language == nullptr) language = language_of_file(entry.languages, file.name);
  }
  if (language == nullptr) return;
  const NameLookup lookup = own_code(*reference, *language, entry.problem.provided);
  for (std::string& name : required) {
    const std::string own = std::string(own_prefix) + name;
    if (!find_required(lookup, name).is_certain() && find_required(lookup, own).is_certain()) name = own;
  }
}

/// Names that the code must not use, or must.
class NamesAspect : public SourceAspect {
 public:
  NamesAspect(std::string key, std::vector<std::string> names, ProvidedFiles provided)
      : key_(std::move(key)), names_(std::move(names)), provided_(std::move(provided)) {}

  std::string identity() const override { return key_ + " " + shell_words(names_); }

  TestResult inspect(const Problem& problem, const Program& submission,
                     const Language& language) const override {
    const NameLookup lookup = own_code(submission, language, provided_);
    const TestedCode tested(lookup, problem, language);
    Message fault;
    for (const auto& name : names_) {
      Message found = fault_about(name, lookup, tested);
      // Only a reference, or a kit that was made with one, shows whether the student is to write it. To hide
      // a script language's built-in function is seldom the task.
      if (found.is(cause::missing_name) && !problem.reference && !problem.kit && lookup.rules().types_lead) {
        const NameUse own = find_required(lookup, std::string(own_prefix) + name);
        if (own.is_certain()) {
          found = {cause::own_function, {{"name", in_quotes(name)}, {"place", own.place}}};
        }
      }
      if (found && (!fault || (fault.holds_score() && !found.holds_score()))) fault = found;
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
  Message fault_about(const std::string& name, const NameLookup& lookup, const TestedCode& tested) const {
    const bool is_required = key_ == "require";
    const auto [place, doubt] =
        is_required ? find_required(lookup, name) : find_forbidden(lookup, name, tested);
    if (doubt || place.empty() != is_required) return doubt;
    if (!is_required) return {cause::forbidden_name, {{"name", in_quotes(name)}, {"place", place}}};
    if (!name.starts_with(own_prefix)) return {cause::missing_name, {{"name", in_quotes(name)}}};
    return {cause::missing_definition_of_name, {{"name", in_quotes(name.substr(own_prefix.size()))}}};
  }

  std::string key_;
  std::vector<std::string> names_;
  ProvidedFiles provided_;
};

void read_names(const TestEntry& entry, Step& step) {
  for (const char* key : {"forbid", "require"}) {
    const auto value = entry.keys.find(key);
    if (!value) continue;
    std::vector<std::string> names = value->words();
    if (names.empty()) value->fail("give at least one name here");
    for (const auto& name : names) {
      const Code code = read_code(name, no_family);
      if (code.tokens.empty() || code.tokens.back().kind != Token::Kind::Name) {
        value->fail(in_quotes(name) + " is not a name; write a list such as [sort, std::map]");
      }
    }
    if (key == std::string_view("require")) mark_own_names(names, entry);
    inspect_sources(step, std::make_shared<NamesAspect>(key, names, entry.problem.provided));
  }
}

}  // namespace

TestKind names_kind() { return {{"forbid", "require"}, read_names, std::vector<std::string>()}; }

}  // namespace judge
