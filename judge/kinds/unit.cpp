#include <fmt/format.h>

#include <random>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/answers.hpp"
#include "grading/failure_signs.hpp"
#include "grading/run_method.hpp"
#include "kinds/driving.hpp"
#include "kinds/frameworks.hpp"
#include "kinds/kinds.hpp"
#include "kinds/unit_cases.hpp"
#include "kinds/wording.hpp"

namespace judge {
namespace {

/// The harness starts its report with this token, so that a report which the submission wrote is refused.
const std::string& report_token() {
  static const std::string token = [] {
    std::random_device source;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
  }();
  return token;
}

struct UnitFile {
  const Framework& framework;
  std::vector<SourceFile> files;  ///< The tests, and then any file of fixtures that lies beside them.
};

/// What the framework reports of one case. With no id, its list of the cases.
class CaseTest : public RunMethod, public Aspect {
 public:
  CaseTest(UnitFile unit, std::string id, std::exception_ptr fault = nullptr)
      // NOLINTNEXTLINE(bugprone-throw-keyword-missing): it takes a pointer to an exception for one.
      : unit_(std::move(unit)), id_(std::move(id)), fault_(std::move(fault)) {}

  const UnitFile& unit() const { return unit_; }

  std::string identity() const override { return "unit " + id_; }

  std::vector<std::string> packages() const override { return {unit_.framework.package}; }

  void adjust(const Problem&, RunRequest& request) const override {
    if (fault_) std::rethrow_exception(fault_);
    add_request(request, fmt::format("{}\n{}\n{}\n", report_token(), id_, unit_.files.front().name));
  }

  Pass run(const StepContext& context, const RunRequest& given, const Limits& limits) const override {
    const Language& language = *context.language;
    Engine& engine = context.programs.engine();
    const Duration start = scaled(unit_.framework.start_time, engine.course().time_factor);
    RunRequest request = given;
    request.limits.cpu += start;
    request.limits.wall += start;
    Pass pass{context.job.submission.run(request)};
    pass.run.cpu -= std::min(pass.run.cpu, start);
    pass.failure = failure_of_run(pass.run, limits, language);
    const Blob report = observe(context.problem(), pass.run).value();
    if (report.empty() &&
        has_any_phrase(pass.run.errors, failure_signs_of(*language.support).missing_module)) {
      require_framework(engine, context.job, unit_.framework, language);
    }
    if (!pass.failure) pass.failure = failure_of_case(report, language);
    pass.ruling = pass.failure ? Ruling() : rule(context, {}, report).value();
    if (!pass.ruling.accepted) pass.ruling.shown = ShownTexts{"output", {}, pass.run.output};
    return pass;
  }

  std::optional<Blob> observe(const Problem&, const RunResult& run) const override {
    const Blob* report = run.file(report_file);
    const auto [token, rest] = split_first_line(report != nullptr ? report->view() : "");
    return Blob(std::string(token == report_token() ? rest : ""));
  }

  std::optional<Ruling> rule(const StepContext&, const Blob&,
                             const std::optional<Blob>& report) const override {
    const auto [outcome, text] = split_first_line(report.value().view());
    if (outcome != "passed") {
      if (text.empty()) {
        return Ruling{.message = {cause::silently_failed_case, {{"framework", unit_.framework.name}}}};
      }
      const auto explain = units_of(unit_.framework).explain;
      return Ruling{.message = {cause::failed_case,
                                {{"report", as_message(explain != nullptr ? explain(text, unit_.files.front())
                                                                          : text)}}}};
    }
    const double share = parse_number<double>(text).value_or(1);
    if (share >= 1) return Ruling{.accepted = true};
    return Ruling{.message = cause::partly_passed_case, .fraction = share > 0 ? share : 0};
  }

  void pack(const Blob&, KitEntry& entry) const override {
    const std::string folder = "unit/" + unit_.files.front().content.digest().substr(0, 8) + "/";
    for (const SourceFile& file : unit_.files) entry.files[folder + file.name] = file.content;
    entry.keys["unit"] = folder + unit_.files.front().name;
    entry.keys["framework"] = unit_.framework.id;
    entry.keys["case"] = id_;
  }

 private:
  std::optional<RunFailure> failure_of_case(const Blob& report, const Language& language) const {
    if (report.empty()) return early_exit("the case");
    const auto [outcome, text] = split_first_line(report.view());
    if (outcome != "error") return std::nullopt;
    const auto is_named = [error = text](std::string_view sign) {
      return !sign.empty() && has_text(error, sign);
    };
    const bool is_memory = std::ranges::any_of(language.out_of_memory, is_named) ||
                           is_named(units_of(unit_.framework).out_of_memory);
    const bool is_stack = std::ranges::any_of(language.stack_overflow, is_named);
    return RunFailure{is_memory ? Verdict::MLE : Verdict::RE,
                      is_stack ? Cause::StackOverflow : Cause::None,
                      {cause::case_raised, {{"error", as_message(text)}}}};
  }

  UnitFile unit_;
  std::string id_;
  std::exception_ptr
      fault_;  ///< Why the cases could not be listed. It becomes a JE when the test is prepared.
};

const Framework& choose_framework(const TestEntry& entry, const SourceFile& file) {
  const std::vector<std::string> ids = framework_ids();
  const auto stated = entry.keys.find("framework");
  const LanguageSupport& support = support_of_file(entry.languages, file.name);
  if (const Framework* found = framework_of(file, support, stated ? stated->choice(ids) : "")) return *found;
  if (stated) {
    stated->fail(fmt::format("{} does not run a file like {}", stated->text(), in_quotes(file.name)));
  }
  entry.keys.at("unit").fail(fmt::format("cannot tell the framework of {}; add 'framework' with one of: {}",
                                         in_quotes(file.name), join(ids, ", ")));
}

void read_unit(const TestEntry& entry, Step& step) {
  if (!entry.keys.find("unit")) entry.keys.fail("'framework', 'cases' and 'case' go only with 'unit'");
  const Yaml value = entry.keys.at("unit");
  const fs::path path = entry.paths(value).front();
  if (!value.is_text() || fs::is_directory(path)) {
    value.fail("'unit' takes one file; give each its own item, and list their helpers under 'provided'");
  }
  if (entry.problem.default_step.rules->interactor) value.fail("unit tests do not go with an interactor");
  const SourceFile file{path.filename(), load_file(path), path};
  UnitFile unit{choose_framework(entry, file), {file}};
  Recipe recipe = step.build ? *step.build : Recipe();
  const fs::path fixtures = path.parent_path() / units_of(unit.framework).fixtures;
  if (fs::is_regular_file(fixtures)) {
    unit.files.push_back({fixtures.filename(), load_file(fixtures), fixtures});
    recipe.files[""].push_back(unit.files.back());
  }
  step.build = std::make_shared<Recipe>(std::move(recipe));
  set_driver(step, unit_driver(unit.framework, file));
  step.rules = entry.problem.default_step.rules;
  const auto one = entry.keys.find("case");
  if (one && entry.keys.find("cases")) one->fail("'case' runs one case alone; remove it or 'cases'");
  const auto test = std::make_shared<CaseTest>(unit, one ? one->text() : "");
  step.method = test;
  step.expect.front() = {test, Blob("passed\n")};
}

std::vector<UnitCase> parse_cases(std::string_view listing) {
  std::vector<UnitCase> cases;
  for (const auto line : split_lines(listing)) {
    auto fields = split(line, '\t');
    fields.resize(5);
    if (fields[0].empty()) continue;
    cases.push_back({std::string(fields[0]), std::string(fields[1]), parse_number<double>(fields[2]),
                     !fields[3].empty() && to_lower(fields[3]) != "visible", fields[4].empty()});
  }
  return cases;
}

/// Throws JudgeError.
std::vector<UnitCase> cases_in_reference(const TestEntry& entry, const UnitFile& unit, TestCase test) {
  Engine& engine = entry.engine_for(entry.problem);
  ProblemPrograms programs(engine, entry.problem);
  test.step.expect.resize(1);
  // Only the list will show whether the file has hidden cases, which may need the staff's files.
  Recipe recipe = *test.step.build;
  add_files(recipe.files, entry.problem.staff_provided);
  test.step.build = std::make_shared<Recipe>(std::move(recipe));
  try {
    const Blob report = reference_answers({programs, engine.first_job(), {&test}}, Reuse::Yes).front();
    const auto [outcome, listing] = split_first_line(report.view());
    if (outcome == "cases") return parse_cases(listing);
    throw ToolFailure("reference", *entry.problem.reference, "exits before its cases can be listed");
  } catch (const ToolFailure&) {
    require_framework(engine, engine.first_job(), unit.framework,
                      *language_of(unit.framework, engine.course().languages));
    throw;
  }
}

std::optional<FoundTests> find_cases(const TestEntry& entry, const TestCase& model) {
  if (entry.keys.find("case")) return std::nullopt;
  const Yaml value = entry.keys.at("unit");
  if (!entry.problem.reference || !entry.engine_for) {
    value.fail("the cases of a unit file are found by running it on the reference; name a 'reference'");
  }
  const UnitFile unit = dynamic_cast<const CaseTest&>(*model.step.expect.front().aspect).unit();
  FoundTests found{.group = fs::path(value.text()).stem()};
  std::vector<UnitCase> cases;
  try {
    cases = cases_in_reference(entry, unit, model);
  } catch (const JudgeError&) {
    // The other problems of the course can still be judged.
    TestCase& test = found.tests.emplace_back(FoundTest{model}).test;
    test.name = "cases";
    test.hidden |= entry.keys.find("cases").has_value();
    test.sample = false;
    test.step.expect.front().aspect = std::make_shared<CaseTest>(unit, "", std::current_exception());
    return found;
  }
  if (cases.empty()) {
    value.fail(
        fmt::format("{} finds no case to run in {}; check how they are named, and that none is skipped "
                    "or left out by an #if",
                    unit.framework.name, in_quotes(value.text())));
  }
  found = tests_of_cases(std::move(cases), entry.keys, model);
  found.group = fs::path(value.text()).stem();
  for (FoundTest& one : found.tests) {
    one.test.step.expect.front().aspect = std::make_shared<CaseTest>(unit, one.id);
  }
  return found;
}

}  // namespace

TestKind unit_kind() {
  return {.keys = {"unit", "framework", "cases", "case"},
          .read = read_unit,
          .goes_with = {{"arguments", "extra_files", "memcheck"}},
          .find_tests = find_cases};
}

}  // namespace judge
