#include "toolchain/toolchain.hpp"

#include <fmt/format.h>

#include <csignal>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/process.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "model/fingerprint.hpp"
#include "sandbox/shortage.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/compiler_output.hpp"
#include "toolchain/libraries.hpp"
#include "toolchain/loading_cost.hpp"
#include "toolchain/project_cmake.hpp"
#include "toolchain/project_run.hpp"
#include "toolchain/project_settings.hpp"
#include "toolchain/wording.hpp"

namespace judge {
namespace {

/// What the cache keeps of a compilation.
struct Compiled {
  Message failure;
  std::string messages;
  Message doubt;
  std::vector<SandboxFile> files;
};

std::string encode_compiled(const Compiled& compiled) {
  WireWriter writer;
  writer(compiled.failure.encoded(), compiled.messages, compiled.doubt.encoded());
  for (const auto& file : compiled.files) {
    writer(file.name, file.content.view(), file.executable, file.is_link);
  }
  return writer.bytes();
}

Compiled decode_compiled(const Blob& stored) {
  WireReader reader(stored.view());
  Compiled compiled{Message::decoded(reader.next<std::string>()), reader.next<std::string>(),
                    Message::decoded(reader.next<std::string>())};
  while (!reader.at_end()) {
    compiled.files.push_back(
        {reader.next<std::string>(), reader.next<std::string>(), reader.next<bool>(), reader.next<bool>()});
  }
  return compiled;
}

bool blames_a_source(const RunResult& run, const BuildPlan& plan) {
  return !ran_out(run) && std::ranges::any_of(plan.sources, [&](const std::string& source) {
    return has_text(run.errors, source);
  });
}

/// Whether the out-of-memory killer or a person seems to have killed the run, or a part of it. If the sandbox
/// had, it would have named a limit.
bool seems_killed(const RunResult& run) {
  const auto reports_it = [](std::string_view line) {
    const std::size_t at = line.find(": fatal error: Killed signal terminated program");
    return at != std::string_view::npos && at == line.find_first_of(": ");
  };
  return run.exceeded == Exceeded::Nothing &&
         (run.signal == SIGKILL || std::ranges::any_of(split_lines(run.errors), reports_it));
}

bool blames_the_machine(const RunResult& run) {
  return !run.succeeded() && (seems_killed(run) || complains_of_shortage(run));
}

/// A source can make the compiler print anything, so a complaint about the machine counts only if the machine
/// confirms it. A shortage that has passed cannot be confirmed, so the compiler is run a second time.
RunResult run_unless_short(Runner& runner, const RunRequest& request) {
  if (RunResult first = runner.run(request); !blames_the_machine(first)) return first;
  const auto kills = out_of_memory_kills();
  RunResult run = runner.run(request);
  if (run.succeeded()) return run;
  refuse_reported_shortage(run);
  // Unlike a source, a build file can also kill its own processes.
  const bool is_compiler = request.limits.processes == 1;
  if (seems_killed(run) &&
      (kills != out_of_memory_kills() || (is_compiler && (run.signal == SIGKILL || !kills)))) {
    throw JudgeError("something outside the judge killed the compiler; is memory short?");
  }
  return run;
}

}  // namespace

const Installation& Toolchain::installation(const Language& language) {
  return installations_.get(fingerprint_of(language).of_builds, [&] { return find_installation(language); });
}

SpeedUps& Toolchain::speed_ups(const Language& language) {
  const Installation& tool = installation(language);
  return *speed_ups_.get(tool.digest, [&] {
    return builds_of(language).speed_ups({cache_, probes_, language, tool, isolation_, new_runner_});
  });
}

BuildPlan Toolchain::plan(const Program& program, const BuildOptions& options) {
  const auto& own = options.languages;
  const auto& table = own ? own_languages_.get(own->settings, [&] { return own->table; }) : course_.languages;
  const auto libraries = own ? own->libraries : nullptr;
  BuildPlan plan = libraries ? plan_sources(with_course_copies(program, *libraries, table), options, table)
                             : plan_sources(program, options, table);
  if (plan.refusal) return plan;
  if (libraries) give_libraries(libraries, plan);
  const Language& language = *plan.language;
  Hasher hasher;
  hasher.add(judge_identity())
      .add(installation(language).digest)
      .add(language.id)
      .add(language.run)
      .add(plan.flags);
  hasher.add(plan.is_submission).add(libraries ? libraries->digest : "");
  hasher.add(plan.sources).add(plan.main_file).add(plan.main_class).add(plan.last_arguments);
  for (const auto* files : {&plan.files, &plan.spare_sources, &plan.own_data}) {
    hasher.add(files->size());
    for (const auto& file : *files) hasher.add(file.name).add(file.content.digest());
  }
  hasher.add(Fingerprint()(plan.optional_sources).digest()).add(plan.doubt.text).add(plan.home);
  for (const auto& [compiled, original] : plan.original_names) hasher.add(compiled).add(original);
  if (plan.project) {
    hasher.add(Fingerprint()(*plan.project).digest());
    for (const auto& path : find_on_path(plan.project->tool)) hasher.add(file_identity(path));
  }
  plan.key = hasher.digest();
  return plan;
}

std::vector<RunnerWork> Toolchain::expect(Runner& runner, const std::vector<const BuildPlan*>& plans,
                                          bool expects_edits) {
  std::map<SpeedUps*, std::vector<const BuildPlan*>> demand;
  for (const BuildPlan* plan : plans) {
    if (plan->refusal || !plan->may_accelerate || cache_.has(plan->key)) continue;
    demand[&speed_ups(*plan->language)].push_back(plan);
  }
  std::vector<RunnerWork> work;
  for (auto& [own, own_plans] : demand) {
    std::ranges::move(own->expect(own_plans, expects_edits, runner), std::back_inserter(work));
  }
  return work;
}

/// Adds the compiled harness, and the arguments that depend on which compiler this is.
BuildPlan Toolchain::completed(Runner& runner, BuildPlan plan) {
  if (plan.harness) std::ranges::copy(harness_files(runner, *plan.harness), std::back_inserter(plan.files));
  builds_of(*plan.language).complete(plan);
  for (const auto& [condition, arguments] : plan.conditional_arguments) {
    if (!probes_.holds(condition, *plan.language, installation(*plan.language), runner)) continue;
    std::ranges::copy(arguments, std::back_inserter(plan.last_arguments));
  }
  return plan;
}

RunResult Toolchain::run_compiler(Runner& runner, const BuildPlan& plan) {
  RunRequest request = compile_request(plan, installation(*plan.language));
  request.readable.push_back(cache_.public_folder());
  return run_unless_short(runner, request);
}

RunResult Toolchain::run_project_build(Runner& runner, const BuildPlan& plan) {
  const auto tools =
      list_of(project_tools(*plan.project), [this](const Language& row) { return installation(row); });
  RunRequest request = compile_request(plan, installation(*plan.language));
  make_project_request(request, plan, tools);
  RunResult run = build_project(plan, request, [&](const RunRequest& one) {
    if (const auto quick = with_known_compilers(plan, one, tools.front(), probes_, runner)) {
      if (RunResult done = runner.run(*quick); done.succeeded()) return done;
    }
    return run_unless_short(runner, one);
  });
  if (run.succeeded()) return run;
  request.arguments = {tools.front().tool.string(), "--version"};
  request.files.clear();
  if (const RunResult trial = runner.run(request); !trial.succeeded()) {
    throw JudgeError(fmt::format("{} does not work in the sandbox: {}", request.arguments.front(),
                                 shorten(trim(trial.errors), 300)));
  }
  return run;
}

RunResult Toolchain::compile(Runner& runner, const BuildPlan& plan) {
  if (plan.project) return run_project_build(runner, plan);
  const Language& language = *plan.language;
  const BuildPlan plain = completed(runner, plan);
  BuildPlan fast = plain;
  speed_ups(language).quicken(fast, runner);
  if (plan.may_accelerate || fast.flags != plain.flags) {
    RunResult run = run_compiler(runner, fast);
    // A precompiled header changes the wording of errors. The other speed-ups cannot, if a source is at
    // fault.
    const bool is_refusal = !plan.may_accelerate && plan.is_submission && blames_a_source(run, plan);
    if (run.succeeded() || plan.is_throwaway || is_refusal) return run;
  } else if (auto run =
                 speed_ups(language).compile_warm(compile_request(plain, installation(language)), runner)) {
    if (run->succeeded() || plan.is_throwaway) return std::move(*run);
  }
  RunResult run = run_compiler(runner, plain);
  if (run.succeeded() || ran_out(run)) return run;
  // A problem's own programs were not written for the flags that a course sets for its students.
  if (!plan.is_submission && plan.flags != language.default_flags) {
    BuildPlan by_default = plan;
    by_default.flags = language.default_flags;
    return run_compiler(runner, completed(runner, by_default));
  }
  if (const auto second = with_project_settings(plan, std::string(run.output.view()) + run.errors)) {
    RunResult again = run_compiler(runner, completed(runner, *second));
    // A compiler that is too old for the settings complains of those, and not of any source.
    if (again.succeeded() || blames_a_source(again, plan)) return again;
  }
  return run;
}

std::optional<Blob> Toolchain::stored_build(const BuildPlan& plan) {
  if (plan.is_throwaway) return std::nullopt;
  auto stored = cache_.get(plan.key);
  if (!rebuilds_) return stored;
  bool is_first_use = false;
  seen_.get(plan.key, [&] { return is_first_use = true; });
  if (stored && is_first_use && (plan.is_submission || decode_compiled(*stored).failure)) {
    stored.reset();
  }
  return stored;
}

Build Toolchain::compile_or_reuse(Runner& runner, const BuildPlan& plan, bool self_test_on_failure) {
  if (plan.refusal) return {.failure = plan.refusal};
  const Language& language = *plan.language;
  Compiled compiled;
  if (language.compile.empty() && !plan.project) {
    compiled.files = plan.files;
  } else if (const auto stored = stored_build(plan)) {
    compiled = decode_compiled(*stored);
  } else {
    Compilation attempt = compile_needed(runner, plan);
    RunResult& run = attempt.run;
    for (BuildPlan mended = plan; plan.driver && !run.succeeded() && !ran_out(run) &&
                                  plan.driver->mend(mended, shown_compiler_output(run, plan));) {
      attempt = compile_needed(runner, mended);
    }
    compiled.doubt = attempt.doubt;
    compiled.messages = shown_compiler_output(run, plan);
    const bool is_accident = ran_out(run) || blames_the_machine(run);
    if (run.succeeded() && !run.files.empty()) {
      compiled.files = std::move(run.files);
      if (plan.project) compiled.failure = finish_project(plan, compiled.files);
    } else {
      if (self_test_on_failure && !ran_out(run) && !language.self_test.empty()) self_test(runner, language);
      compiled.failure = run.succeeded() ? Message(cause::no_program, {{"maker", "compiler"}})
                                         : compile_failure(run, compiled.messages, plan);
    }
    if (!is_accident && !plan.is_throwaway && (self_test_on_failure || run.succeeded())) {
      cache_.put(plan.key, encode_compiled(compiled));
    }
  }
  Build build{.failure = compiled.failure,
              .compiler_output = compiled.messages,
              .doubt = plan.doubt ? plan.doubt : compiled.doubt};
  if (build.failure && plan.doubt && plan.doubt.value("only_with").empty()) {
    build.failure = build.failure.within(cause::failed_in_doubt, {{"doubt", plan.doubt.text}});
    build.failure.remedy = plan.doubt.remedy;
  }
  if (!build.failure) {
    build.executable = make_executable(plan, installation(language), std::move(compiled.files));
    if (plan.project) start_project(plan, *build.executable);
  }
  return build;
}

void Toolchain::require_version(Runner& runner, const Language& language, const ToolNeed& need) {
  const Installation& tool = installation(language);
  const std::string fault = probes_.fault(
      tool.digest + need.probe, [&] { build_and_run_probe(plan_probe(language, need.probe), tool, runner); });
  if (fault.empty()) return;
  // If no program at all works, then the version is not the cause.
  if (!language.self_test.empty() && !runner.run(self_test_request(runner, language)).succeeded()) {
    throw JudgeError(fmt::format("even a correct {} program fails here: {}", language.name, fault));
  }
  const std::string flags = language.flags.empty() ? "" : ", with " + join(language.flags, " ");
  throw JudgeError(fmt::format("these tests need {} or later, but {} is {}{}", need.version,
                               tool.tool.string(), version_of_tool(language, tool.tool), flags));
}

/// Adds any warm start, and the way to start the program plainly.
void Toolchain::settle_speed_ups(Runner& runner, const BuildPlan& plan, Executable& executable) {
  executable.loading = loading_cost(plan, installation(*plan.language), probes_, runner);
  Executable cold = executable;
  speed_ups(*plan.language).warm(plan, executable, runner);
  if (plan.is_throwaway || (!plan.may_accelerate && !executable.starts_warm())) return;
  executable.plain =
      std::make_shared<PlainStart>([this, plain = plan, same = std::move(cold)](Runner& tools) mutable {
        if (!plain.may_accelerate) return same;
        plain.runs_plainly = true;
        plain.key = Hasher().add(plain.key).add("plain").digest();
        return compile_or_reuse(tools, plain, true).executable.value_or(same);
      });
}

Build Toolchain::build(Runner& runner, const BuildPlan& plan) {
  if (plan.need != nullptr && !plan.refusal) require_version(runner, *plan.language, *plan.need);
  Build build = compile_or_reuse(runner, plan, !plan.is_throwaway);
  if (build.executable) settle_speed_ups(runner, plan, *build.executable);
  return build;
}

Executable Toolchain::uncompiled(Runner& runner, const BuildPlan& plan) {
  Executable executable = make_executable(plan, installation(*plan.language), plan.files);
  settle_speed_ups(runner, plan, executable);
  return executable;
}

RunRequest Toolchain::self_test_request(Runner& runner, const Language& language) {
  RunRequest request = self_test(runner, language).request(256 * MiB);
  request.input = "2 3\n";
  request.limits.cpu = request.limits.wall = 10s;
  return request;
}

const Executable& Toolchain::self_test(Runner& runner, const Language& language) {
  return self_tests_.get(fingerprint_of(language).of_builds, [&] {
    const Program program{.files = {{"main" + language.extensions.front(), language.self_test}}};
    // The row may be one that a problem has changed.
    const auto row =
        std::make_shared<OwnLanguages>(OwnLanguages{{language}, fingerprint_of(language).of_builds});
    Build build =
        compile_or_reuse(runner, plan(program, {.is_submission = language.allowed, .languages = row}), false);
    if (!build.executable) {
      throw JudgeError(fmt::format("{} cannot build even a correct {} program here: {}", language.tool,
                                   language.name, build.failure.text));
    }
    return *build.executable;
  });
}

}  // namespace judge
