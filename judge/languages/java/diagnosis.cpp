#include "base/match.hpp"
#include "base/text.hpp"
#include "diagnosis/code_scanner.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/traces.hpp"
#include "languages/java/assets.hpp"
#include "languages/java/finding_wording.hpp"
#include "languages/java/parts.hpp"

namespace judge::java {
namespace {

/// The build names a file after its class, and leaves out its folder.
const StudentFile* file_of_class(const std::vector<StudentFile>& files, const fs::path& name) {
  if (name.extension() != ".java") return nullptr;
  for (const auto& file : files) {
    if (fs::path(file.name).filename() == name.filename() || files.size() == 1) return &file;
  }
  for (const auto& file : files) {
    if (find_word(file.text, "class " + name.stem().string()) != std::string_view::npos) return &file;
  }
  return nullptr;
}

std::optional<Trace> stack_trace(std::string_view errors, const StudentCode& code) {
  std::optional<Trace> trace;
  for (const auto line : split_lines(errors)) {
    auto heading = match(line, "Exception in thread \"{}\" {}");
    if (!heading && line.starts_with("Caused by: ")) heading = match(line, "{}: {}");
    if (heading) trace = Trace{std::string(heading->back())};

    const auto frame = line.starts_with("\tat ") ? match(line, "at {}({})") : std::nullopt;
    if (!frame) continue;
    if (!trace) trace.emplace();
    const std::string_view method = frame->front();
    if (method.starts_with("java.") || method.starts_with("jdk.") || method.starts_with("sun.")) continue;
    if (has_text(method, "judge_call_") || has_text(method, "JudgeCalls.")) continue;
    const auto place = parse_place(frame->back());
    if (place && code.owns(*place)) trace->frames.push_back(*place);
  }
  return trace;
}

Hint crash_hint(std::string_view errors, Cause cause, const StudentCode& code) {
  if (has_text(errors, "Error: Main method ")) return conclusive_hint(advice::wrong_main, {}, code);
  auto trace = stack_trace(errors, code);
  for (const std::string_view package : {"java.lang.", "java.util.", "java.io."}) {
    if (trace && trace->exception.starts_with(package)) trace->exception.erase(0, package.size());
  }
  return exception_hint(trace, cause, advice::exceptions, code);
}

Hint printing_mistake(const WrongOutput& wrong, const StudentCode& code) {
  if (wrong.output.starts_with('[') && has_text(wrong.output, "@") && !has_text(wrong.expected, "@")) {
    return remark(finding::printed_address);
  }
  if (!trim(wrong.output).empty()) return {};
  const auto lines = code.code_lines();
  const auto may_flush = [](const CodeLine& line) { return line.uses("flush close true try"); };
  const auto writer = std::ranges::find_if(lines, [](const CodeLine& line) {
    return line.uses("new") && line.uses("PrintWriter BufferedWriter") && has_text(line.code, "System.out");
  });
  if (writer == lines.end() || std::ranges::any_of(lines, may_flush)) return {};
  return conclusive_hint(advice::never_flushed, writer->place, code);
}

Instrument watcher(WatchFor /*purpose*/) {
  return {.helper =
              Program{.files = {{"JudgeWatcher.java", std::string(java_asset("probes/JudgeWatcher.java"))}}},
          // Without these options, a sample that falls in a counting loop is taken only after the loop.
          .launcher = {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseCountedLoopSafepoints",
                       "-XX:LoopStripMiningIter=1000", "JudgeWatcher"}};
}

}  // namespace

constexpr DiagnosisSupport diagnosis_support{
    .has_line_hints = true,
    .renamed_file = file_of_class,
    .compile_errors = advice::compile_errors,
    .crash_hint = crash_hint,
    .printing_words = "print println printf write",
    .own_buffer_words =
        "BufferedWriter PrintWriter BufferedOutputStream OutputStreamWriter FileDescriptor fork",
    .output_hint = printing_mistake,
    .opening_words = "open",
    .writing_words = "FileWriter PrintWriter PrintStream FileOutputStream",
    .watcher = watcher,
    .shortest_watch = 700ms,
};

}  // namespace judge::java
