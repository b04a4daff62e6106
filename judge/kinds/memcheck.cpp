#include <fmt/format.h>

#include "base/text.hpp"
#include "grading/builds.hpp"
#include "grading/evidence.hpp"
#include "grading/run_method.hpp"
#include "grading/test_run.hpp"
#include "kinds/kinds.hpp"
#include "kinds/memory_reports.hpp"
#include "kinds/wording.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/valgrind.hpp"

namespace judge {
namespace {

/// Each process adds a dot and its id to this name.
constexpr std::string_view memcheck_report = ".memcheck";

// PIE is off, because older sanitizers cannot start under a newer kernel's wider address randomisation.
constexpr std::string_view array_check_flags =
    "-fsanitize=address,bounds -fsanitize-undefined-trap-on-error -fno-common -fno-pie -no-pie -w";

constexpr std::string_view array_check_options =
    "detect_leaks=0:handle_sigill=1:handle_sigtrap=1:detect_stack_use_after_return=1:quarantine_size_mb=32:"
    "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allocator_may_return_null=1:detect_odr_violation=0:"
    "color=never:external_symbolizer_path=";

bool manages_own_memory(const Language& language) { return builds_of(language).links_objects; }

void allow_for_checks(RunRequest& request, Duration& time_limit) {
  request.collect.push_back(fmt::format("{}.*", memcheck_report));
  RunLimits& limits = request.limits;
  for (Duration* time : {&time_limit, &limits.cpu, &limits.wall}) *time = *time * 20 + 3s;
  limits.cpu += 2s;
  limits.wall += 2s;
  limits.memory = 2 * limits.memory + std::min<Bytes>(limits.processes, 8) * 256 * MiB;
  limits.files += 4 * MiB;
}

std::vector<std::string_view> memory_reports_of(const RunResult& run) {
  std::vector<std::string_view> reports;
  for (const SandboxFile& file : run.files) {
    if (file.name.starts_with(memcheck_report)) reports.push_back(file.content.view());
  }
  return reports;
}

/// Valgrind cannot see where a global or a local array ends, and it cannot run beside a sanitizer, so this
/// takes a build and a run of its own. Only the sanitizer's report counts of that run.
Message fault_in_arrays(const StepContext& context, const Program& submission) {
  const Problem& problem = context.problem();
  Recipe recipe = *context.step().build;
  for (const auto flag : split_words(array_check_flags)) recipe.flags.emplace_back(flag);
  const Build build = build_submission(context.programs.engine(), context.job, problem, submission, &recipe);
  if (!build.executable) return cause::unchecked_arrays;
  RunRequest request = test_request(context.programs, *build.executable, context.data);
  Duration limit = time_limit(context.programs, *context.language);
  allow_for_checks(request, limit);
  request.reads_own_proc = true;
  request.environment.push_back(fmt::format("ASAN_OPTIONS={}:log_path='{}/work/{}':stack_trace_format='{}'",
                                            array_check_options, box_placeholder, memcheck_report,
                                            memory_frame_format));
  const Pass pass =
      method_of(context.step()).run(context, request, {limit, request.limits.memory, problem.limits.output});
  for (const auto report : memory_reports_of(pass.run)) {
    if (Message fault = fault_in_sanitizer_report(report)) return fault;
  }
  return {};
}

/// Runs a C or C++ program under valgrind, and then with AddressSanitizer. In other languages, the test is an
/// ordinary one.
class MemcheckAspect : public Aspect {
 public:
  explicit MemcheckAspect(bool is_strict) : is_strict_(is_strict) {}

  std::string identity() const override { return is_strict_ ? "strict memcheck" : "memcheck"; }

  std::vector<std::string> packages() const override { return {"valgrind"}; }

  void instrument(const Language& language, RunRequest& request, Duration& time_limit) const override {
    if (!manages_own_memory(language)) return;
    const auto& valgrind = find_valgrind();
    if (!valgrind) throw JudgeError("'memcheck' needs valgrind; install the package valgrind");
    run_under(*valgrind,
              {"--quiet", "--xml=yes", fmt::format("--xml-file={}.%p", memcheck_report), "--vgdb=no",
               "--log-file=/dev/null", "--leak-check=full", "--num-callers=30",
               is_strict_ ? "--show-leak-kinds=all" : "--show-leak-kinds=definite",
               is_strict_ ? "--track-fds=yes" : "--track-fds=no", "--read-inline-info=no",
               "--max-stackframe=1000000000",
               fmt::format("--main-stacksize={}", std::min(request.limits.stack, 256 * MiB))},
              request);
    allow_for_checks(request, time_limit);
  }

  /// An encoded Message, which is empty if nothing is wrong.
  std::optional<Blob> observe(const Problem&, const RunResult& run) const override {
    const auto reports = memory_reports_of(run);
    if (reports.empty()) return Message(cause::removed_report, {{"file", memcheck_report}}).encoded();
    return fault_in_valgrind_reports(reports, is_strict_).encoded();
  }

  std::optional<Ruling> rule(const StepContext& context, const Blob&,
                             const std::optional<Blob>& observed) const override {
    if (context.language == nullptr || !manages_own_memory(*context.language)) return std::nullopt;
    const Message fault = Message::decoded(observed.value().view());
    if (!fault) return std::nullopt;
    return Ruling{.message = fault, .shown = ShownTexts{subject::memory}};
  }

  void check_again(const StepContext& context, const Program& submission, TestResult& passed) const override {
    const Message fault =
        manages_own_memory(*context.language) ? fault_in_arrays(context, submission) : Message();
    if (!fault) return;
    passed.verdict = Verdict::WA;
    set_cause(passed, fault);
    Evidence evidence{.input = excerpt_of(context.data.input.view()), .subject = subject::memory};
    add_what_was_asked(evidence, context.step(), context.data);
    passed.evidence = std::make_shared<const Evidence>(std::move(evidence));
  }

  std::vector<Asked> asked(const Blob&) const override {
    return {{"memory",
             is_strict_ ? "no errors, every block freed and every file closed" : "no errors and no leaks"}};
  }

  void pack(const Blob&, KitEntry& entry) const override {
    entry.keys["memcheck"] = is_strict_ ? "strict" : "true";
  }

 private:
  bool is_strict_;
};

void read_memcheck(const TestEntry& entry, Step& step) {
  const Yaml value = entry.keys.at("memcheck");
  const std::string word = to_lower(value.text());
  if (word != "yes" && word != "no") {
    value.require_among(word, {"true", "false", "strict"}, "'memcheck' cannot be");
  }
  if (word != "strict" && !value.flag()) return;
  const auto debuggable = [](Recipe recipe) {
    recipe.debuggable = true;
    return std::make_shared<const Recipe>(std::move(recipe));
  };
  static const auto plain = debuggable({});
  step.build = step.build ? debuggable(*step.build) : plain;
  step.expect.push_back({std::make_shared<MemcheckAspect>(word == "strict"), Blob()});
}

}  // namespace

TestKind memcheck_kind() { return {{"memcheck"}, read_memcheck}; }

}  // namespace judge
