#include "kinds/shell_command.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <array>
#include <csignal>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/failure_signs.hpp"
#include "kinds/command_wording.hpp"
#include "kinds/shell_scan.hpp"
#include "kinds/text_answers.hpp"
#include "source/decoding.hpp"
#include "source/file_names.hpp"
#include "toolchain/libraries.hpp"
#include "toolchain/project_layouts.hpp"
#include "toolchain/system_programs.hpp"

namespace judge {
namespace {

/// The shell's `$0`, with which it starts its complaints about the line itself.
constexpr const char* shell_name = "command";

/// A shell reports a program's death by a signal as an exit code above this.
constexpr int signal_base = 128;

/// Gives the same ending whether or not the shell outlived its last program. An abort is how `assert` fails a
/// student's own test, so it counts as an exit code, and the other faults count as crashes.
void settle_ending(RunResult& run) {
  if (run.signal == SIGABRT) {
    run.exit_code = signal_base + std::exchange(run.signal, 0);
  } else if (contains(std::array{SIGSEGV, SIGFPE, SIGBUS, SIGILL}, run.exit_code - signal_base)) {
    run.signal = std::exchange(run.exit_code, 0) - signal_base;
  }
}

/// Runners pass on what their tests print to standard error, some of them on standard output.
std::string complaints_in(const RunResult& run) {
  return run.errors + '\n' + std::string(run.output.view().substr(0, 128 * KiB));
}

const SandboxFile* script_named(const std::vector<SandboxFile>& files, const std::string& path) {
  const auto found = std::ranges::find_if(files, [&](auto& file) { return ends_with_path(path, file.name); });
  return found != files.end() ? &*found : nullptr;
}

/// A file that the tests miss, where the hand-in has an unexpected one of its type.
Message misnamed_file_in(const std::vector<SandboxFile>& tree, const std::vector<std::string>& usual,
                         std::string_view complaints) {
  for (const std::string& wanted : usual) {
    if (find_named(tree, wanted) != nullptr || !has_text(complaints, stem_of(wanted))) continue;
    for (const SandboxFile& file : tree) {
      if (contains(usual, file.name) || last_extension(file.name) != last_extension(wanted)) continue;
      return {cause::misnamed_file, {{"file", escape_line(wanted)}, {"found", escape_line(file.name)}}};
    }
  }
  return {};
}

/// `extra_files: tests` puts a folder's files at the top, unless the line names that folder.
void keep_named_folders(const std::string& line, const fs::path& problem_folder,
                        std::vector<SourceFile>& files) {
  std::string words = " " + line + " ";
  std::ranges::replace_if(
      words, [](char c) { return has_text("\n\t\"'=<>|;&()", std::string(1, c)); }, ' ');
  words = replace_all(words, " ./", " ");
  for (SourceFile& file : files) {
    const std::string path = file.origin.lexically_relative(problem_folder);
    if (leads_outside(path) || !path.ends_with("/" + file.name)) continue;
    const std::string folder = " " + path.substr(0, path.size() - file.name.size() - 1);
    if (has_text(words, folder + "/") || has_text(words, folder + " ")) file.name = path;
  }
}

}  // namespace

std::vector<SandboxFile> working_files(const RunRequest& request) {
  std::vector<SandboxFile> files = request.program->files;
  std::erase_if(files, [&](const SandboxFile& own) {
    const auto is_written = [&](const std::string& pattern) {
      return pattern != "*" && ::fnmatch(pattern.c_str(), own.name.c_str(), 0) == 0;
    };
    return std::ranges::any_of(request.collect, is_written) ||
           std::ranges::any_of(request.files, [&](auto& given) { return paths_clash(given.name, own.name); });
  });
  for (SandboxFile file : request.files) {
    const bool is_script = has_shebang(file.content.view());
    if (is_script || file.name.ends_with(".sh")) file.content = normalize_text(file.content.view());
    files.push_back(std::move(file));
  }
  return files;
}

ShellCommand::ShellCommand(const TestEntry& entry, std::string key)
    : key_(std::move(key)),
      line_(trim(entry.keys.at(key_).text())),
      processes_(entry.problem.command_processes),
      programs_(programs_started_by(line_)) {
  if (line_.empty()) entry.keys.at(key_).fail("write a shell command here");
  if (const Libraries* libraries = entry.problem.libraries()) {
    std::erase_if(programs_, [&](const std::string& name) { return is_library_program(*libraries, name); });
  }
  const auto packages = entry.keys.find("packages");
  if (packages) stated_packages_ = packages->words();
  for (const std::string& name : stated_packages_) {
    if (name.empty() || name[0] == '-' ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+-.") != std::string::npos) {
      packages->fail(in_quotes(name) + " is not the name of a Debian package");
    }
  }
}

std::string ShellCommand::identity() const { return fmt::format("{} {} {}", key_, processes_, line_); }

std::vector<std::string> ShellCommand::packages() const {
  std::vector<std::string> all = stated_packages_;
  for (const std::string& program : programs_) {
    const std::string& package = package_of_program(program);
    if (!package.empty() && !contains(all, package)) all.push_back(package);
  }
  return all;
}

void ShellCommand::adjust(const Problem& problem, RunRequest& request) const {
  request.limits.processes = processes_;
  // The test's own arguments follow, as "$@".
  request.arguments.insert(request.arguments.begin() + 1, {"-c", line_, shell_name});
  if (!problem.output_file.empty()) request.collect.push_back(problem.output_file);
}

void ShellCommand::fail_for_lack_of(const std::string& program) const {
  const std::string remedy =
      stated_packages_.empty() ? "" : "; run: sudo apt-get install " + join(stated_packages_, " ");
  throw JudgeError(fmt::format("the tests need {}, which is not installed{}", program, remedy));
}

RunResult ShellCommand::run_shell(Runner& runner, RunRequest request) const {
  request.files = working_files(request);
  request.program = nullptr;
  for (const std::string& program : programs_) {
    if (!admit_program(request, program)) fail_for_lack_of(program);
  }
  RunResult run = runner.run(request);
  settle_ending(run);
  return run;
}

/// A reference that lacks a program may still end well, as in a pipeline, and would supply a wrong answer.
RunResult ShellCommand::perform(Runner& runner, const RunRequest& request) const {
  RunResult run = run_shell(runner, request);
  for (const auto& [script, program] : programs_not_found(complaints_in(run))) {
    if (script == shell_name || script_named(working_files(request), script) != nullptr) {
      fail_for_lack_of(program);
    }
  }
  if (const std::string last = last_words(run);
      !run.succeeded() && shows_sign(last, &FailureSigns::missing_module)) {
    throw ToolFailure("the reference lacks a module", "the reference lacks a module: " + last);
  }
  return run;
}

std::vector<Message> ShellCommand::doubts_of(const StepContext& context, const RunRequest& request,
                                             const RunResult& run) const {
  const Problem& problem = context.problem();
  const auto& tree = request.program->files;
  const std::string complaints = complaints_in(run);
  // Where the reference has run, the course's scripts have all that they need from the machine.
  const bool is_proven = problem.reference && !problem.trusts_stored_tests;
  for (const auto& [script, program] : programs_not_found(complaints)) {
    const SandboxFile* given = script_named(request.files, script);
    const SandboxFile* own = given == nullptr ? script_named(tree, script) : nullptr;
    if (given != nullptr && !is_proven && contains(programs_started_by(given->content.view()), program)) {
      fail_for_lack_of(program);
    }
    // `x = 1` is a common mistake, which a shell reports in the same words.
    const bool is_started = own != nullptr && has_text(own->content.view(), program) &&
                            !has_text(own->content.view(), program + " =");
    if (is_started || (!is_proven && (given != nullptr || script == shell_name))) {
      return {{cause::program_not_installed, {{"program", program}}}};
    }
  }
  const Message misnamed = misnamed_file_in(tree, problem.usual_files, complaints);
  return misnamed ? std::vector{misnamed} : std::vector<Message>();
}

Pass ShellCommand::run(const StepContext& context, const RunRequest& request, const Limits& limits) const {
  Pass pass{run_shell(context.job.submission, request)};
  pass.doubts = doubts_of(context, request, pass.run);
  pass.failure = failure_of_run(pass.run, limits, *context.language);
  if (!pass.failure || pass.failure->cause != Cause::ExitCode) return pass;
  if (const std::string last = last_words(pass.run); !last.empty()) {
    pass.failure->message = pass.failure->message.within(cause::with_last_words, {{"error", last}});
  }
  // With 126 and 127 the shell says that it started nothing, which must not pass for `exit: nonzero`.
  const int code = pass.run.exit_code;
  if ((code == 126 || code == 127) && !contains(context.data.answers, Blob(std::to_string(code)))) {
    pass.failure->cause = Cause::None;
  }
  return pass;
}

void ShellCommand::pack(const Blob&, KitEntry& entry) const {
  entry.keys[key_] = line_;
  if (const auto all = packages(); !all.empty()) entry.keys["packages"] = all;
}

void use_command(const TestEntry& entry, Step& step, std::shared_ptr<const ShellCommand> command) {
  refuse_if_interactive(step, entry.keys);
  if (const auto files = entry.keys.find("extra_files"); !files || !files->is_map()) {
    keep_named_folders(command->line(), entry.problem.folder, step.run.files);
  }
  step.build = std::make_shared<Recipe>(Recipe{.whole_tree = true});
  step.method = std::move(command);
}

}  // namespace judge
