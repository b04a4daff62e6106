#include "toolchain/needed_sources.hpp"

#include "base/text.hpp"
#include "source/compiler_messages.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/compiler_output.hpp"
#include "toolchain/project_layouts.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {
namespace {

std::vector<CompilerMessage> errors_of(const BuildPlan& plan, const RunResult& run) {
  return compiler_errors(run.output.str() + run.errors, *plan.language->support);
}

std::string blamed_file(const CompilerMessage& error) {
  return fs::path(error.place.path).lexically_normal();
}

/// An error that points at two optional sources is one about a second definition.
Message doubt_about(const BuildPlan& plan, const RunResult& run) {
  for (const CompilerMessage& error : errors_of(plan, run)) {
    const std::string dropped = blamed_file(error);
    for (const std::string& other : plan.optional_sources) {
      if (plan.optional_sources.contains(dropped) && other != dropped && error.mentions("/" + other + ":")) {
        return same_definition(other, dropped);
      }
    }
  }
  return {};
}

void leave_out(BuildPlan& plan, const std::string& name) {
  std::erase(plan.sources, name);
  plan.optional_sources.erase(name);
  // A script's file stays, since only the run shows whether it is imported.
  if (builds_of(*plan.language).is_script) return;
  std::erase_if(plan.files, [&](const SandboxFile& file) { return file.name == name; });
}

/// False if there are none to add.
bool add_spares(BuildPlan& plan, const std::vector<std::string>& broken) {
  const std::vector<SandboxFile> spares = spares_besides(plan, broken);
  plan.spare_sources.clear();
  for (const SandboxFile& file : spares) {
    plan.files.push_back(file);
    plan.optional_sources.insert(file.name);
    const bool is_in_other_package = syntax_of(*plan.language->support).folders_are_packages &&
                                     folder_part(file.name) != folder_part(plan.main_file);
    if (!is_in_other_package) plan.sources.push_back(file.name);
  }
  return !spares.empty();
}

}  // namespace

std::vector<SandboxFile> spares_besides(const BuildPlan& plan, const std::vector<std::string>& broken) {
  std::vector<SandboxFile> spares = plan.spare_sources;
  std::erase_if(spares, [&](const SandboxFile& spare) {
    return !has_room(plan.files, spare.name) || std::ranges::any_of(broken, [&](const std::string& name) {
      return is_backup_of(spare.name, name);
    });
  });
  return spares;
}

std::vector<std::string> blamed_sources(const BuildPlan& plan, const RunResult& run) {
  std::vector<std::string> blamed;
  for (const CompilerMessage& error : errors_of(plan, run)) {
    const std::string name = blamed_file(error);
    if (plan.optional_sources.contains(name) && !contains(blamed, name)) blamed.push_back(name);
  }
  return blamed;
}

Compilation build_without_blamed(const BuildPlan& plan, const RunResult& plain, const Compiler& compiler) {
  BuildPlan rest = plan;
  std::vector<std::string> broken;
  Compilation attempt{plain, doubt_about(plan, plain)};
  while (!attempt.run.succeeded()) {
    const std::vector<std::string> blamed = blamed_sources(rest, attempt.run);
    for (const std::string& name : blamed) leave_out(rest, name);
    broken.insert(broken.end(), blamed.begin(), blamed.end());
    const bool has_own_code = std::ranges::any_of(
        rest.sources, [&](const std::string& name) { return !plan.provided_names.contains(name); });
    if (!has_own_code || (blamed.empty() && !add_spares(rest, broken))) return {plain};
    attempt.run = compiler.compile(rest);
  }
  return attempt;
}

Compilation Toolchain::compile_needed(Runner& runner, const BuildPlan& plan) {
  RunResult plain = compile(runner, plan);
  if (plain.succeeded() || ran_out(plain) || (plan.optional_sources.empty() && plan.spare_sources.empty())) {
    return {std::move(plain)};
  }
  // However many files there are, their compilers may take only a few times the limit for one.
  constexpr int most_limits = 8;
  Duration left = most_limits * plan.language->compile_time;
  const auto within_time = [&](const auto& run_tool) {
    RunResult run = left > Duration() ? run_tool() : RunResult{{.exceeded = Exceeded::Cpu}};
    left -= run.cpu;
    return run;
  };
  const Compiler compiler{
      .compile = [&](const BuildPlan& part) { return within_time([&] { return compile(runner, part); }); },
      .run_script =
          [&](const BuildPlan& part, const std::string& script) {
            RunRequest request = compile_request(part, installation(*part.language));
            request.arguments = {"/bin/sh", "-c", script, installation(*part.language).tool};
            return runner.run(request);
          }};
  return builds_of(*plan.language).build_needed(plan, plain, compiler);
}

}  // namespace judge
