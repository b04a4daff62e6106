#include "diagnosis/debug_folder.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "diagnosis/assets.hpp"
#include "diagnosis/rerun.hpp"
#include "diagnosis/support.hpp"
#include "grading/evidence.hpp"
#include "grading/test_data.hpp"
#include "kinds/shell_command.hpp"
#include "model/kit_files.hpp"

namespace judge {
namespace {

void write_run_files(const fs::path& folder, const std::vector<SandboxFile>& files) {
  fs::create_directories(folder);
  for (const SandboxFile& file : files) {
    const fs::path path = folder / file.name;
    fs::create_directories(path.parent_path());
    if (file.name.ends_with('/')) continue;
    if (file.is_link) {
      fs::create_symlink(file.content.str(), path);
      continue;
    }
    write_file(path, file.content.view());
    if (file.executable) fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
  }
}

/// One word of run.sh, where the sandbox's folder is `$box`.
std::string script_word(std::string_view text) {
  const std::string quoted = "'" + replace_all(text, "'", R"('\'')") + "'";
  return has_text(text, box_placeholder) ? replace_all(quoted, box_placeholder, R"('"$box"')")
                                         : shell_quote(text);
}

/// The folder from which the compiler's names for the student's files lead to them.
fs::path source_root(const Program& submission) {
  for (const SourceFile& file : submission.files) {
    const std::string path = fs::absolute(file.origin.empty() ? "." : file.origin).string();
    if (path.ends_with("/" + file.name)) return path.substr(0, path.size() - file.name.size());
  }
  return fs::current_path();
}

std::string run_script(const RunRequest& request, const Step& step, const Program& submission) {
  const bool is_typed = step.expect.front().aspect->identity().starts_with("dialogue");
  std::vector<std::string> variables(default_variables.begin(), default_variables.end());
  std::ranges::copy(request.environment, std::back_inserter(variables));
  // The student's own PATH and home folder lead to their debugger and its settings.
  std::erase_if(variables,
                [](const std::string& one) { return one.starts_with("PATH=") || one.starts_with("HOME="); });
  const std::map<std::string_view, std::string> values{
      {"variables", "export " + join(list_of(variables, script_word), " ")},
      {"input", is_typed ? "/dev/stdin" : "../input.txt"},
      {"sources", shell_quote(source_root(submission).string())},
      {"command", join(list_of(request.arguments, script_word), " ")},
      {"collected", shell_words(request.collect)}};
  // One pass, so that nothing in a value is taken for a placeholder.
  std::string script;
  const std::string model = replace_all(diagnosis_asset("debug/run.sh"), "# @variables@", "@variables@");
  for (std::string_view rest = model; !rest.empty();) {
    const auto value = std::ranges::find_if(
        values, [&](const auto& one) { return rest.starts_with(fmt::format("@{}@", one.first)); });
    script += value == values.end() ? rest.substr(0, 1) : value->second;
    rest.remove_prefix(value == values.end() ? 1 : value->first.size() + 2);
  }
  return script;
}

/// The output alone if the test asks for nothing else, so that `diff` can take it.
std::string expected_text(const TestData& data) {
  const TestPreview preview = preview_of(data);
  if (preview.expected.whole_size > 0 && preview.expected.whole_size == data.answer().size()) {
    return data.answer().str();
  }
  std::string text = preview.expected.text;
  for (const auto& [label, asked] : preview.asked) text += fmt::format("{}: {}\n", label, asked);
  return text;
}

}  // namespace

void check_room_for_debugging(const fs::path& folder) {
  if (is_within(fs::current_path(), fs::weakly_canonical(fs::absolute(folder)))) {
    throw InputError("--debug needs a folder of its own, such as `--debug debug`");
  }
  if (!fs::exists(folder) || fs::exists(folder / debug_mark_name) ||
      (fs::is_directory(folder) && fs::is_empty(folder))) {
    return;
  }
  throw InputError(fmt::format("--debug: {} holds other files; name a new folder", display_path(folder)));
}

std::string write_debug_folder(const fs::path& folder, ProblemPrograms& programs, Job& job,
                               const Program& submission, const TestResult& failed) {
  const TestCase& test = *find_named(programs.problem().tests, failed.name);
  if (!test.step.runs) {
    return fmt::format("--debug wrote nothing, since test {} only reads your code", test.name);
  }
  if (is_interactive(*test.step.rules)) {
    return fmt::format("--debug wrote nothing, since in test {} an interactor answers your program",
                       test.name);
  }
  const TestData data = prepare_test(programs, job, test);
  const FailedRun run{programs, job, submission, data, failed, Deadline(1h)};
  const Build build = rebuild(run, {.is_debuggable = true}).build;
  if (!build.executable) throw JudgeError("the build for the debugger failed: " + build.failure.text);
  const Executable& executable =
      build.executable->plain ? build.executable->plain->executable(job.tools) : *build.executable;
  RunRequest request = test_request(programs, executable, data);
  if (runs_a_command(test.step)) {
    request.files = working_files(request);
    request.program = nullptr;
  }

  for (const char* part : {"program", "files", "libraries", "work", "tmp"}) fs::remove_all(folder / part);
  write_file(folder / debug_mark_name,
             "judge run --debug wrote this folder, so it is no part of a hand-in.\n");
  write_run_files(folder / "program", request.program ? request.program->files : std::vector<SandboxFile>());
  write_run_files(folder / "files", request.files);
  if (request.libraries.files) {
    for (const auto& [name, content] : *request.libraries.files) {
      write_file(folder / "libraries" / name, content.view());
    }
  }
  write_file(folder / "input.txt", request.input.view());
  write_file(folder / "expected.txt", expected_text(data));
  write_run_files(folder, {{"run.sh", run_script(request, test.step, submission), true}});
  const DiagnosisSupport* support = executable.language->support->diagnosis;
  const bool suits_gdb = support != nullptr && support->is_optimised && !runs_a_command(test.step);
  const std::string script = shell_quote(display_path(folder / "run.sh"));
  return fmt::format("wrote test {} into {}\n`sh {}` repeats it", test.name, display_path(folder), script) +
         (suits_gdb ? fmt::format(", and `sh {} gdb` debugs it", script) : "");
}

}  // namespace judge
