#include "kinds/tested_code.hpp"

#include <optional>

#include "base/text.hpp"
#include "grading/aspect.hpp"
#include "kinds/driving.hpp"
#include "source/source.hpp"
#include "toolchain/build_support.hpp"

namespace judge {
namespace {

/// What a problem's tests can do with a submission.
struct Demands {
  bool starts_it = false;
  std::vector<std::string> names;

  /// Takes the words in strings too, where a docstring has its examples.
  void add(std::string_view text) {
    std::string words(text);
    std::ranges::replace_if(words, std::not_fn(is_word_part), ' ');
    for (const auto word : split_words(words)) names.emplace_back(word);
  }
};

/// Nothing if a command may run any part of the code, or if no test runs any.
std::optional<Demands> demands_of(const Problem& problem, const Language& language) {
  Demands demands;
  bool has_own_start = true;
  for (const SourceFile& file : provided_in(problem.provided, language)) {
    if (!is_code_file({language}, file.name)) continue;
    demands.add(file.content.view());
    has_own_start = has_own_start && !study_source(file, {language}).has_main;
  }
  std::set<const Recipe*> builds;
  for (const TestCase& test : problem.tests) {
    const Step& step = test.step;
    if (!step.runs || step.manual) continue;
    if (runs_a_command(step)) return std::nullopt;
    const Driver* driver = driver_of(step);
    if (driver == nullptr) demands.starts_it = has_own_start;
    if (driver != nullptr && driver->test_file() == nullptr) {
      RunRequest request;
      step.expect.front().aspect->adjust(problem, request);
      for (const SandboxFile& file : request.files) demands.add(file.content.view());
    }
    if (!builds.insert(step.build.get()).second || !step.build) continue;
    for (const SourceFile& file : provided_in(step.build->files, language)) demands.add(file.content.view());
    if (driver != nullptr && driver->test_file() != nullptr) demands.add(driver->test_file()->content.view());
  }
  return builds.empty() ? std::nullopt : std::optional(demands);
}

/// For each token: the name by which other code makes it run, "" if none can, or nothing if it runs anyway.
using Owners = std::vector<std::optional<std::string_view>>;

/// The owner of a statement at the top of a script that is only imported.
std::optional<std::string_view> owner_of_statement(const Outline& code, TokenSpan statement) {
  const std::size_t first = statement.first;
  if (code.is_any(first, "class import from export @")) return std::nullopt;
  const std::size_t name = code.is_any(first, "const let var function def") ? first + 1 : first;
  if (code.is_name(name) && (name > first || code.is(name + 1, "="))) return code[name].text;
  const bool assigns =
      !code.is_any(first, "if else elif for while with") && code.next_of(first, "= import") <= statement.last;
  return assigns ? std::nullopt : std::optional<std::string_view>("");
}

void add_statements(const Outline& code, Owners& owners) {
  const auto starts_one = [&](std::size_t at) {
    return code.starts_line(at) && code.indent(at).empty() && (code.is_name(at) || code.is(at, "@"));
  };
  for (std::size_t first = 0, end = 1; first < code.size(); first = end++) {
    while (end < code.size() && !starts_one(end)) ++end;
    std::fill_n(&owners[first], end - first, owner_of_statement(code, {first, end - 1}));
  }
}

/// The language or its library calls these, without any code naming them.
bool runs_unnamed(const NamedSource& source, const Function& function) {
  const Outline& code = source.code;
  const std::string_view name = code[function.name].text;
  const auto is_method = [&](const Binding* one) {
    return one->at == function.name && one->kind == Binding::Kind::Method;
  };
  const bool is_own_check = name == "main" || test_marks(name) > 0;
  return !is_own_check && std::ranges::any_of(source.named(name), is_method) &&
         !code.is_any(function.heading, "static") && !code.is(function.heading + 1, "static");
}

Owners owners_in(const NamedSource& source, bool is_started, bool is_script) {
  const Outline& code = source.code;
  Owners owners(code.size());
  if (is_script && !is_started) add_statements(code, owners);
  std::size_t next = 0;
  for (const Function& function : code.functions()) {
    if (!function.is_named || function.name < next || function.body.last >= code.size()) continue;
    next = function.body.last;
    if (runs_unnamed(source, function)) continue;
    const std::string_view name = code[function.name].text;
    if (name == "main" && is_started) continue;
    std::fill_n(&owners[function.name], next + 1 - function.name, name);
  }
  return owners;
}

}  // namespace

TestedCode::TestedCode(const NameLookup& lookup, const Problem& problem, const Language& language) {
  std::optional<Demands> demands = demands_of(problem, language);
  Waiting waiting;
  for (const NamedSource& source : lookup.sources()) {
    std::vector<bool>& reached = reached_[&source];
    reached.assign(source.code.size(), !demands);
    if (!demands) continue;
    const Owners owners = owners_in(source, demands->starts_it, builds_of(language).is_script);
    for (std::size_t at = 0; at < owners.size(); ++at) {
      reached[at] = !owners[at];
      if (owners[at]) {
        waiting[std::string(*owners[at])].emplace_back(&source, at);
      } else if (source.code.is_name(at) && !source.bindings.inert.contains(at)) {
        demands->names.emplace_back(source.code[at].text);
      }
    }
  }
  if (!demands) return;
  // A file of tests has a `main` of its own, which is no call of the student's.
  if (!demands->starts_it) std::erase(demands->names, "main");
  reach_names(std::move(demands->names), std::move(waiting));
}

void TestedCode::reach_names(std::vector<std::string> names, Waiting waiting) {
  while (!names.empty()) {
    const auto woken = waiting.extract(names.back());
    names.pop_back();
    if (woken.empty()) continue;
    for (const auto& [source, at] : woken.mapped()) {
      reached_[source][at] = true;
      if (source->code.is_name(at)) names.emplace_back(source->code[at].text);
    }
  }
}

}  // namespace judge
