#include "sandbox/warm_processes.hpp"

#include <algorithm>

#include "sandbox/start_folder.hpp"

namespace judge {
namespace {

/// A runtime chooses how to buffer its streams while it starts, and a deeper folder is deleted after a run.
bool suits_kept_process(const RunRequest& request) {
  return request.input_pipe < 0 && request.output_pipe < 0 && request.terminal < 0 &&
         start_folder_of(request).empty();
}

std::string key_of_process(const RunRequest& request, const std::vector<std::string>& command,
                           const ProgramFiles* files) {
  return WireWriter()(command, request.environment, request.limits.stack, files != nullptr ? files->key : "",
                      request.libraries.key)
      .bytes();
}

}  // namespace

WarmProcesses::WarmProcesses(const WorkerSetup& setup)
    // Elsewhere a forked run would share the interpreter's view of /proc, and could outlive the worker.
    : may_fork_(setup.isolation == Isolation::Namespaces && setup.permissions == Permissions()),
      may_stay_(!setup.permissions.starts_processes) {}

bool WarmProcesses::may_fork_for(const RunRequest& request) const {
  if (!may_fork_ || !request.warm_start || !request.program || request.program->key == unforkable_program_) {
    return false;
  }
  const std::vector<std::string>& command = request.warm_start->command;
  return suits_kept_process(request) &&
         std::ranges::mismatch(command, request.arguments).in1 == command.end();
}

LaunchMode WarmProcesses::choose_mode(const RunRequest& request) {
  const std::string earlier = std::exchange(series_key_, "");
  if (may_stay_ && !request.series.empty() && suits_kept_process(request)) {
    series_key_ = WireWriter()(request.series, request.limits.output,
                               key_of_process(request, request.arguments, request.program.get()))
                      .bytes();
  }
  if (std::exchange(has_stayed_, false) && earlier == series_key_) return LaunchMode::Continue;
  if (!may_fork_for(request)) return LaunchMode::Plain;
  const std::string key = key_of_process(request, request.warm_start->command, &request.warm_start->files);
  return std::exchange(interpreter_key_, key) == key ? LaunchMode::Fork : LaunchMode::StartInterpreter;
}

LaunchMode WarmProcesses::note_interpreter(const RunRequest& request, const Reply& reply) {
  interpreter_cost_ = reply.status;
  if (reply.mode == LaunchMode::StartInterpreter) return LaunchMode::Fork;
  give_up_interpreter(request);
  return LaunchMode::Plain;
}

void WarmProcesses::give_up_interpreter(const RunRequest& request) {
  interpreter_key_.clear();
  unforkable_program_ = request.program->key;
}

bool WarmProcesses::note_run(const RunRequest& request, LaunchMode asked, LaunchMode mode,
                             RunResult& result) {
  result.was_forked = mode == LaunchMode::Fork;
  result.was_continued = mode == LaunchMode::Continue;
  has_stayed_ = result.stays;
  if (asked == LaunchMode::Fork && !result.was_forked) give_up_interpreter(request);
  if (result.was_continued) {
    result.start_cpu = first_cpu_;
  } else {
    is_fork_ = result.was_forked;
    result.start_cpu = is_fork_ ? interpreter_cost_.cpu : Duration();
    first_cpu_ = result.start_cpu + result.cpu;
  }
  result.cpu += result.start_cpu;
  if (!is_fork_) return true;
  // A fork lacks the pages of the interpreter's libraries until it uses them.
  const bool is_near_limit = result.memory + interpreter_cost_.memory > request.limits.memory;
  result.memory = std::max(result.memory, interpreter_cost_.memory);
  return result.exceeded != Exceeded::Nothing || !is_near_limit;
}

}  // namespace judge
