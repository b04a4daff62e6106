#include "grading/problem_tools.hpp"

#include <fmt/format.h>

#include <csignal>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cache/table.hpp"
#include "grading/run_failure.hpp"

namespace judge {
namespace {

constexpr Bytes largest_test_data = 1 * GiB;

std::string name_program(std::string_view role, const Program& program) {
  return fmt::format("the {} {}", role, escape_line(program.label));
}

std::optional<std::string> unless_empty(const Blob& complaint) {
  return complaint.empty() ? std::nullopt : std::optional(complaint.str());
}

}  // namespace

ToolFailure::ToolFailure(std::string_view role, const Program& program, const std::string& how)
    : ToolFailure(name_program(role, program) + " failed", name_program(role, program) + " " + how) {}

struct ProblemTools::Prepared {
  BuildPlan plan;
  CacheTable outcomes;
};

ProblemTools::ProblemTools(Engine& engine, const Problem& problem) : engine_(engine), problem_(problem) {}

ProblemTools::~ProblemTools() = default;

const OutputRules& ProblemTools::checking(const TestData& data) const {
  static const OutputRules by_lines;
  const auto& chosen = data.test != nullptr && data.test->checking ? data.test->checking : problem_.checking;
  return chosen ? *chosen : by_lines;
}

ProblemTools::Prepared& ProblemTools::prepared(const Program& program) {
  return prepared_.get(&program, [&] {
    BuildOptions options{.is_submission = false};
    // The reference stands in for a submission, so it gets what they get.
    if (&program == problem_.reference.get()) options.provided = problem_.provided;
    try {
      BuildPlan plan = engine_.toolchain().plan(program, options);
      const std::string name = Hasher().add("outcomes").add(plan.key).digest();
      return Prepared{std::move(plan), CacheTable(engine_.cache(), name)};
    } catch (const JudgeError& error) {
      throw JudgeError(fmt::format("cannot build {}: {}", escape_line(program.label), error.what()));
    }
  });
}

const std::string& ProblemTools::key_of(const Program& program) { return prepared(program).plan.key; }

const std::string& ProblemTools::key_of(const OutputRules& checking) {
  return checking_keys_.get(&checking, [&] {
    return checking_digest(checking, [&](const Program& program) { return key_of(program); });
  });
}

const Build& ProblemTools::build(Job& job, const Program& program) {
  return builds_.get(&program, [&] { return engine_.toolchain().build(job.tools, prepared(program).plan); });
}

void ProblemTools::build_ahead(Job& job, const Program& program) {
  try {
    if (!engine_.cache().has(key_of(program))) build(job, program);
  } catch (const JudgeError&) {
    return;
  }
}

const Executable& ProblemTools::executable(Job& job, const Program& program, std::string_view role) {
  const Build& built = build(job, program);
  if (!built.executable) throw ToolFailure(role, program, "does not compile: " + built.failure);
  return *built.executable;
}

Build ProblemTools::build_submission(Job& job, const Program& submission) const {
  Toolchain& toolchain = engine_.toolchain();
  return toolchain.build(job.tools, toolchain.plan(submission, {.provided = problem_.provided}));
}

RunRequest ProblemTools::request_for(Job& job, const Command& command, std::string_view role) {
  RunRequest request =
      executable(job, *command.program, role).request(std::max(problem_.limits.memory, 2 * GiB));
  request.arguments.insert(request.arguments.end(), command.arguments.begin(), command.arguments.end());
  request.limits.cpu =
      scaled(std::max<Duration>(10s, problem_.limits.time * 10), std::max(1.0, engine_.course().time_factor));
  request.limits.wall = request.limits.cpu + 1s;
  request.limits.output = request.limits.files = std::max(problem_.limits.output, 64 * MiB);
  return request;
}

Blob ProblemTools::remembered(const Program& program, Reuse reuse, const std::function<std::string()>& key,
                              const std::function<Blob()>& make) {
  if (reuse == Reuse::No) return make();
  CacheTable& outcomes = prepared(program).outcomes;
  const std::string name = key();
  if (auto stored = outcomes.get(name)) return *stored;
  Blob made = make();
  outcomes.put(name, made);
  return made;
}

Blob ProblemTools::generate(Job& job, const Command& generator, Reuse reuse) {
  const auto key = [&] { return Hasher().add("input").add(generator.arguments).digest(); };
  return remembered(*generator.program, reuse, key, [&] {
    RunRequest request = request_for(job, generator, "generator");
    request.limits.output = largest_test_data;
    const RunResult run = job.tools.run(request);
    if (!run.succeeded()) {
      throw ToolFailure("generator", *generator.program, describe_tool_failure(run, request.limits));
    }
    return run.output;
  });
}

std::optional<std::string> ProblemTools::why_invalid(Job& job, const std::vector<Command>& validators,
                                                     const Blob& input, Reuse reuse) {
  for (const auto& validator : validators) {
    const auto key = [&] {
      return Hasher().add("valid").add(validator.arguments).add(input.digest()).digest();
    };
    const Blob complaint = remembered(*validator.program, reuse, key, [&]() -> Blob {
      constexpr int kattis_valid = 42;
      RunRequest request = request_for(job, validator, "validator");
      request.input = input;
      const RunResult run = job.tools.run(request);
      const std::string failure = describe_tool_failure(run, request.limits);
      // Many validators reject by failing an assertion.
      if (run.exceeded != Exceeded::Nothing || (run.signal != 0 && run.signal != SIGABRT)) {
        throw ToolFailure("validator", *validator.program, failure);
      }
      if (run.signal == 0 && (run.exit_code == 0 || run.exit_code == kattis_valid)) return {};
      const std::string words = last_words(run);
      return name_program("validator", *validator.program) +
             " rejects the input: " + (words.empty() ? "it " + failure : words);
    });
    if (!complaint.empty()) return complaint.str();
  }
  return std::nullopt;
}

void ProblemTools::give_test(RunRequest& request, const TestData& data) const {
  // An interactive test's input is for the interactor alone.
  if (problem_.input_file.empty() || checking(data).interactor) {
    request.input = data.input;
  } else {
    request.files.push_back({problem_.input_file, data.input});
  }
  if (!problem_.output_file.empty()) request.collect = {"*"};
  if (data.test == nullptr) return;
  for (const auto& file : data.test->files) request.files.push_back({file.name, file.content});
  request.arguments.insert(request.arguments.end(), data.test->arguments.begin(), data.test->arguments.end());
}

std::string ProblemTools::key_of_input(const TestData& data) const {
  Hasher hasher;
  hasher.add(data.input.digest())
      .add(problem_.input_file)
      .add(problem_.output_file)
      .add(problem_.limits.output);
  if (data.test != nullptr) {
    for (const auto& file : data.test->files) hasher.add(file.name).add(file.content.digest());
    hasher.add(data.test->arguments);
  }
  return hasher.digest();
}

Blob ProblemTools::solve(Job& job, const TestData& data, Reuse reuse) {
  if (is_dialogue(checking(data))) return {};
  if (!problem_.reference) throw JudgeError("the problem has no reference to supply the answer");
  return remembered(
      *problem_.reference, reuse, [&] { return key_of_input(data); },
      [&] {
        RunRequest request = request_for(job, {problem_.reference}, "reference");
        request.limits.output = request.limits.files = problem_.limits.output;
        give_test(request, data);
        request.input =
            data.input;  // A reference may use the standard streams even where students use files.
        const RunResult run = job.tools.run(request);
        if (!run.succeeded()) {
          throw ToolFailure("reference", *problem_.reference, describe_tool_failure(run, request.limits));
        }
        const Blob* written = run.file(problem_.output_file);
        return written != nullptr ? *written : run.output;
      });
}

std::optional<std::string> ProblemTools::why_reference_disagrees(Job& job, const TestData& data) {
  if (!problem_.reference || is_dialogue(checking(data))) return std::nullopt;
  const auto key = [&] {
    return Hasher().add(key_of_input(data)).add(data.answer.digest()).add(key_of(checking(data))).digest();
  };
  return unless_empty(remembered(*problem_.reference, Reuse::Yes, key, [&]() -> Blob {
    const Ruling verdict = check(job, data, solve(job, data, Reuse::Yes));
    return verdict.accepted || verdict.awarded > 0.0 ? "" : verdict.message;
  }));
}

Ruling ProblemTools::read_verdict(Job& job, const Checker& checker, std::string_view role,
                                  const RunRequest& request, const RunResult& run, const TestData& data) {
  const Program& program = *checker.command.program;
  const double points = data.test != nullptr ? data.test->points : 0;
  const Language& language = *executable(job, program, role).language;
  if (auto verdict = read_ruling(run, checker.protocol, language, points, role)) return *verdict;
  std::string how = describe_tool_failure(run, request.limits);
  if (checker.protocol == Protocol::Kattis && run.signal == 0 && run.exceeded == Exceeded::Nothing) {
    how += " (it must exit with 42 or 43, and any score must be a number in range)";
  }
  throw ToolFailure(role, program, how);
}

Ruling ProblemTools::check(Job& job, const TestData& data, const Blob& output,
                           const std::vector<SandboxFile>& feedback) {
  const OutputRules& rules = checking(data);
  if (!rules.checker) {
    const auto difference = first_difference(data.answer.view(), output.view(), rules.comparison);
    if (!difference) return {.accepted = true};
    return {.message = describe_difference(data.answer.view(), output.view(), rules.comparison, *difference),
            .difference = difference};
  }
  RunRequest request = request_for(job, rules.checker->command, "checker");
  hand_to_checker(request, *rules.checker, data.input, data.answer, output, feedback);
  return read_verdict(job, *rules.checker, "checker", request, job.tools.run(request), data);
}

std::string describe_fault(const std::exception& error, const TestCase& test) {
  const std::string where = "test " + escape_line(test.name) + ": ";
  if (!test.hidden) return where + error.what();
  const auto* failure = dynamic_cast<const ToolFailure*>(&error);
  return failure == nullptr ? where + error.what()
                            : with_staff_note(where + failure->summary(), error.what());
}

}  // namespace judge
