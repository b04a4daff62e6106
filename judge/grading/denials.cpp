#include "grading/denials.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/denial_wording.hpp"
#include "grading/failure_signs.hpp"
#include "grading/run_method.hpp"
#include "grading/test_fingerprint.hpp"
#include "grading/test_run.hpp"
#include "grading/wording.hpp"

namespace judge {
namespace {

/// The sandbox does not see what Python, Node and Go open for reading, but their errors name the path.
std::string path_in_error(std::string_view errors) {
  for (const auto line : split_lines(errors)) {
    const std::string lower = to_lower(line);
    if (!has_text(lower, "no such file") && !has_text(lower, "permission denied")) continue;
    for (const auto& [before, after] : {std::pair<std::string_view, char>{" '/", '\''}, {": open /", ':'}}) {
      const auto start = line.find(before);
      if (start == std::string_view::npos) continue;
      const auto rest = line.substr(start + before.size() - 1);
      return std::string(rest.substr(0, rest.find(after)));
    }
  }
  return "";
}

/// The sandbox does not see all that a run opens if it may start processes, so its own words count too.
bool tried_tmp(const RunResult& run) {
  const auto complains = [](std::string_view line) {
    return has_text(line, "/tmp") && has_text(to_lower(line), "permission denied");
  };
  return run.denied.shared_tmp || std::ranges::any_of(split_lines(run.errors), complains) ||
         std::ranges::any_of(split_lines(run.output.view().substr(0, 128 * KiB)), complains);
}

/// What the run lacked only because of its isolation.
Message doubt_about_isolation(const RunResult& run, Isolation isolation) {
  if (isolation != Isolation::Landlock) return {};
  // A sanitizer reads its options from /proc/self, which only a run's first process can open.
  if (has_text(run.errors, "LeakSanitizer has encountered a fatal error")) return cause::no_own_proc;
  return tried_tmp(run) ? cause::no_private_tmp : Message();
}

std::vector<std::string> attempts_of(const RunResult& run, const Language& language) {
  const FailureSigns& signs = failure_signs_of(*language.support);
  std::vector<std::string> attempts;
  if (run.denied.process) attempts.emplace_back(cause::attempt_at_process);
  // A command may start any runtime, and some try a socket unasked, so there only a complaint counts.
  const std::string_view network_use = language.support == &no_family ? "not implemented" : signs.network_use;
  if (run.denied.network && has_text(run.errors, network_use)) {
    attempts.emplace_back("use the network");
  }
  if (run.denied.shared_memory) attempts.emplace_back("map shared memory");
  std::string path = run.denied.path.data();
  if (path.empty() && !run.succeeded() && signs.names_denied_paths) path = path_in_error(run.errors);
  if (!path.empty()) {
    attempts.push_back(fmt::format("use {}, outside its working folder", escape_line(shorten(path, 120))));
  }
  return attempts;
}

/// What the sandbox denies the reference, one attempt a line, and then the kind of any doubt. The reference
/// usually runs with more permissions, so it is run again as a submission.
Blob attempts_of_reference(const StepContext& context) {
  const Problem& problem = context.problem();
  const Step& step = context.step();
  if (!problem.reference || is_interactive(*step.rules)) return {};
  const Engine& engine = context.programs.engine();
  const auto key = [&] {
    return Fingerprint()("denials", engine.machine(), test_fingerprint(problem, context.data)).digest();
  };
  try {
    return context.programs.remembered(*problem.reference, Reuse::Yes, key, [&]() -> Blob {
      const Executable& reference =
          context.programs.executable(context.job, *problem.reference, "reference", step.build.get());
      RunRequest request = test_request(context.programs, reference, context.data);
      request.warm_start.reset();
      const RunResult run = method_of(step).perform(context.job.submission, request);
      // If the reference fails in this isolation too, then what it lacked was not harmless.
      const Message doubt = run.succeeded() ? doubt_about_isolation(run, engine.isolation()) : Message();
      return join(attempts_of(run, *reference.language), "\n") + "\n" + doubt.kind;
    });
  } catch (const ToolFailure&) {
    return {};  // A test that states its answers may have no build of the reference.
  }
}

bool only_tidies_the_screen(const Program& submission) {
  static const RE2 tidying(R"((?i)\bsystem\s*\(\s*["'](clear|cls|pause|color|chcp|title)\b)");
  static const RE2 starting(
      R"(\b(system|v?fork|[pP]open|exec\w*|\w*spawn\w*)\s*\(|subprocess|multiprocessing|ProcessPool)");
  int tidyings = 0;
  for (const SourceFile& file : submission.files) {
    std::string rest = file.content.str();
    tidyings += RE2::GlobalReplace(&rest, tidying, "");
    if (RE2::PartialMatch(rest, starting)) return false;
  }
  return tidyings > 0;
}

}  // namespace

void drop_harmless_denial(TestResult& result, const Program& submission) {
  const auto is_of_process = [](const Message& one) {
    return one.is(cause::denied) && one.value("attempts") == cause::attempt_at_process;
  };
  std::vector<Message> kept = result.causes;
  if (std::erase_if(kept, is_of_process) == 0 || !only_tidies_the_screen(submission)) return;
  set_cause(result, {});
  for (Message& one : kept) add_cause(result, std::move(one));
}

Message denials_of(const StepContext& context, const RunResult& run) {
  Message doubt = doubt_about_isolation(run, context.programs.engine().isolation());
  auto attempts = attempts_of(run, *context.language);
  if (attempts.empty() && !doubt) return {};
  const Blob harmless = attempts_of_reference(context);
  if (doubt) return contains(split_lines(harmless.view()), doubt.kind) ? Message() : doubt;
  std::erase_if(attempts,
                [&](const std::string& one) { return contains(split_lines(harmless.view()), one); });
  return attempts.empty() ? Message() : Message(cause::denied, {{"attempts", join(attempts, " and to ")}});
}

}  // namespace judge
