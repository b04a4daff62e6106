#include "model/fingerprint.hpp"

#include "model/driver.hpp"

namespace judge {

void Fingerprint::add(const std::vector<SourceFile>& files) {
  std::map<std::string, Blob> by_name;
  for (const auto& [name, content, origin] : files) by_name[name] = content;
  add(by_name);
}

void Fingerprint::add(const Command& command) {
  const auto& [program, arguments] = command;
  (*this)(program, arguments);
}

void Fingerprint::add(const Checker& checker) {
  const auto& [command, protocol] = checker;
  (*this)(command, protocol);
}

void Fingerprint::add(const OutputRules& rules) {
  const auto& [comparison, checker, interactor, most_passes] = rules;
  const auto& [mode, absolute, relative, ignore_case, exact_spacing] = comparison;
  (*this)(checker, interactor, most_passes);
  if (!checker && !interactor) (*this)(mode, absolute, relative, ignore_case, exact_spacing);
}

void Fingerprint::add(const Recipe& recipe) {
  const auto& [files, flags, debuggable, driver, is_secret, whole_tree] = recipe;
  (*this)(files, flags, debuggable, driver ? driver->identity() : "", is_secret);
  if (whole_tree) add("whole tree");
}

void Fingerprint::add(const Permissions& permissions) {
  const auto& [starts_processes, runs_own_files, manages_files, varies_addresses] = permissions;
  (*this)(starts_processes, runs_own_files, manages_files, varies_addresses);
}

void Fingerprint::add(const Limits& limits) {
  const auto& [time, memory, output, processes] = limits;
  (*this)(time, memory, output, processes);
}

void Fingerprint::add(const ProjectBuild& project) {
  const auto& [tool, run, targets] = project;
  (*this)(tool, run, targets);
}

void Fingerprint::add(const ScoreNode& node) {
  const auto& [name, parent, is_ungrouped, aggregate, passes, stops_at_failure, counts, counts_samples,
               prerequisites, accept_score, reject_score, checker_score, most_for_test, fixed_score,
               max_score, grader] = node;
  (*this)(name, parent, is_ungrouped, aggregate, passes, stops_at_failure, counts, counts_samples);
  (*this)(prerequisites, accept_score, reject_score, checker_score, most_for_test, fixed_score, max_score);
  if (grader) add(*grader);
}

LanguageFingerprint fingerprint_of(const Language& language) {
  // The name, the Debian package and the way to ask for the version appear only in messages.
  const auto& [id, name, extensions, headers, support, conventions, tool, locate, version, package, folders,
               libraries, environment, flags, default_flags, compile, run, main_pattern, extra_source,
               compile_time, compile_memory, time_factor, extra_memory, out_of_memory, stack_overflow, crash,
               self_test, allowed] = language;
  Fingerprint builds;
  builds(id, extensions, headers, support->family, conventions != nullptr ? conventions->name : "", tool,
         locate, folders, libraries, environment, flags);
  builds(default_flags, compile, run, main_pattern, extra_source, compile_time, compile_memory);
  return {builds.digest(),
          Fingerprint()(time_factor, extra_memory, out_of_memory, stack_overflow, crash, self_test, allowed)
              .digest()};
}

}  // namespace judge
