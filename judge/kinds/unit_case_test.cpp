#include "kinds/unit_case_test.hpp"

#include <mutex>

#include "base/text.hpp"
#include "kinds/driving.hpp"
#include "kinds/kinds.hpp"
#include "kinds/unit_mending.hpp"
#include "kinds/unit_source.hpp"
#include "kinds/unit_wording.hpp"
#include "kinds/wording.hpp"

namespace judge {
namespace {

/// Reading a file's outline takes long, and each of its cases asks for its own code.
std::string code_of_case(const UnitFile& unit, std::string_view id) {
  static std::mutex mutex;
  static std::map<std::pair<std::string, const LanguageSupport*>, TestSource> sources;
  const std::lock_guard lock(mutex);
  const Blob& file = unit.tests().content;
  return sources.try_emplace({file.digest(), &unit.language()}, file.view(), unit.language())
      .first->second.text_of(id);
}

/// If the run reached a stand-in, takes its line out of the output and says what the code lacks.
std::optional<RunFailure> take_stand_in(RunResult& run) {
  const std::string_view output = run.output.view();
  const std::size_t at = output.find("\n" + std::string(stand_in_mark));
  if (at == std::string_view::npos) return std::nullopt;
  const std::string why = as_message(first_line_of(output.substr(at + 1 + stand_in_mark.size())));
  run.output = std::string(output.substr(0, at));
  return RunFailure{Verdict::CE, Cause::None, {cause::unusable_case, {{"why", why}}}};
}

}  // namespace

CaseTest::CaseTest(std::shared_ptr<const UnitFile> unit, std::string id, std::exception_ptr fault)
    // NOLINTNEXTLINE(bugprone-throw-keyword-missing): it takes a pointer to an exception for one.
    : unit_(std::move(unit)), id_(std::move(id)), fault_(std::move(fault)) {}

CaseTest CaseTest::in_company(std::shared_ptr<const CaseCompany> company) const {
  CaseTest joined = *this;
  joined.company_ = std::move(company);
  return joined;
}

Duration CaseTest::allow_for_start(RunRequest& request, const Course& course) const {
  const Duration start = scaled(unit_->framework.start_time, course.time_factor);
  request.limits.cpu += start;
  request.limits.wall += start;
  return start;
}

void CaseTest::adjust(const Problem&, RunRequest& request) const {
  if (fault_) std::rethrow_exception(fault_);
  add_request(request, unit_request({id_}, unit_->tests().name));
}

Pass CaseTest::run(const StepContext& context, const RunRequest& given, const Limits& limits) const {
  const Language& language = *context.language;
  Engine& engine = context.programs.engine();
  RunRequest request = given;
  const Duration start = allow_for_start(request, engine.course());
  Pass pass{context.job.submission.run(request)};
  Blob report = observe(context.problem(), pass.run).value();
  if (CaseReport(report.view()).outcome == "unloaded" && leave_alone(request)) {
    pass.run = context.job.submission.run(request);
    report = observe(context.problem(), pass.run).value();
  }
  pass.run.cpu -= std::min(pass.run.cpu, start);
  pass.failure = take_stand_in(pass.run);
  if (!pass.failure) pass.failure = failure_of_run(pass.run, limits, language);
  if (report.empty() && has_any_phrase(pass.run.errors, failure_signs_of(*language.support).missing_module)) {
    require_framework(engine, context.job, unit_->framework, language);
  }
  if (!pass.failure) pass.failure = failure_of_case(CaseReport(report.view()), language);
  pass.ruling = pass.failure ? Ruling() : ruling_on(CaseReport(report.view()));
  if (!pass.ruling.accepted) pass.ruling.shown = ShownTexts{"output", {}, pass.run.output};
  return pass;
}

bool CaseTest::leave_alone(RunRequest& request) const {
  bool has_changed = false;
  WordSet needed;
  for (const SourceFile& file : unit_->files) {
    const TestSource source(file.content.view(), unit_->language());
    WordSet all;
    add_words(all, source.code().text);
    const std::string copy = &file == &unit_->tests() ? source.alone(id_) : source.without({}, all, needed);
    add_words(needed, copy);
    has_changed |= trim(copy) != trim(source.code().text);
    for (SandboxFile& given : request.files) {
      if (given.name == file.name) given.content = copy;
    }
  }
  return has_changed;
}

std::optional<RunFailure> CaseTest::failure_of_case(const CaseReport& said, const Language& language) const {
  if (said.outcome.empty()) return early_exit("the case");
  if (said.outcome == "absent") return RunFailure{Verdict::CE, Cause::None, cause::absent_case};
  if (said.outcome == "unguarded") {
    return RunFailure{
        Verdict::RE, Cause::None, {cause::unguarded_start, {{"report", as_message(said.text)}}}};
  }
  if ((said.outcome != "error" && said.outcome != "unloaded") || said.share > 0.0) return std::nullopt;
  const auto is_named = [&](std::string_view sign) { return !sign.empty() && has_text(said.text, sign); };
  const bool is_memory = std::ranges::any_of(language.out_of_memory, is_named) ||
                         is_named(units_of(unit_->framework).out_of_memory);
  const bool is_stack = std::ranges::any_of(language.stack_overflow, is_named);
  return RunFailure{is_memory ? Verdict::MLE : Verdict::RE,
                    is_stack ? Cause::StackOverflow : Cause::None,
                    {cause::case_raised, {{"error", as_message(said.text)}}}};
}

std::optional<Blob> CaseTest::observe(const Problem&, const RunResult& run) const {
  const auto records = unit_records(run);
  return Blob(std::string(records.empty() ? "" : records.front()));
}

std::optional<Ruling> CaseTest::rule(const StepContext&, const Blob&,
                                     const std::optional<Blob>& report) const {
  return ruling_on(CaseReport(report.value().view()));
}

Ruling CaseTest::ruling_on(const CaseReport& said) const {
  if (said.outcome == "passed") {
    if (said.share.value_or(1) == 1) return Ruling{.accepted = true};
    return Ruling{.message = cause::partly_passed_case, .fraction = said.share};
  }
  if (said.text.empty()) {
    return Ruling{.message = {cause::silently_failed_case, {{"framework", unit_->framework.name}}}};
  }
  const auto explain = units_of(unit_->framework).explain;
  const std::string text = as_message(explain != nullptr ? explain(said.text, unit_->tests()) : said.text);
  return Ruling{.message = {cause::failed_case, {{"report", text}}}, .fraction = said.share};
}

std::vector<Asked> CaseTest::asked(const Blob&) const {
  const std::string code = code_of_case(*unit_, id_);
  return {{"case", code.empty() ? id_ : code}};
}

void CaseTest::pack(const Blob&, KitEntry& entry) const {
  const std::string folder = "unit/" + unit_->tests().content.digest().substr(0, 8) + "/";
  for (const SourceFile& file : unit_->files) entry.files[folder + file.name] = file.content;
  entry.keys["unit"] = folder + unit_->tests().name;
  entry.keys["framework"] = unit_->framework.id;
  entry.keys["case"] = id_;
}

void set_case(Step& step, const std::shared_ptr<const CaseTest>& test) {
  const UnitFile& unit = *test->unit();
  Recipe recipe = step.build ? *step.build : Recipe();
  std::vector<SourceFile>& files = recipe.files[""];
  std::erase_if(files, [&](const SourceFile& file) { return find_named(unit.files, file.name) != nullptr; });
  files.insert(files.end(), unit.files.rbegin(), unit.files.rend());
  recipe.driver = unit_driver(unit.framework, unit.tests());
  step.build = std::make_shared<Recipe>(std::move(recipe));
  step.method = test;
  step.expect.front() = {test, Blob("passed\n")};
}

const CaseTest* case_of(const TestCase& test) {
  return dynamic_cast<const CaseTest*>(test.step.method.get());
}

}  // namespace judge
