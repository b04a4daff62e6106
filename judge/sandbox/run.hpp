#pragma once

#include <array>
#include <chrono>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/blob.hpp"
#include "base/files.hpp"
#include "base/permissions.hpp"
#include "base/units.hpp"

namespace judge {

struct SandboxFile {
  std::string name;  ///< Relative; its folders are made as needed.
  Blob content;
  bool executable = false;
  bool is_link = false;  ///< Then `content` is where the symbolic link points.
};

/// A link for the working folder or the program's, to a path that starts beside those folders.
SandboxFile link_in_box(const std::string& name, const fs::path& target);

/// Files that a run finds, read-only, in `program_folder`. A worker keeps them until the key changes.
struct ProgramFiles {
  std::string key;
  std::vector<SandboxFile> files;
};

/// Files that a run finds, read-only, in `libraries`. They may be many, so a worker keeps them until it is
/// given others, also for runs that have none. They must hold no secret.
struct LibraryFiles {
  std::string key;
  std::shared_ptr<const std::map<std::string, Blob>> files;
};

/// Lets runs be forked from an interpreter that has started; see started_interpreter.hpp.
struct WarmStart {
  std::vector<std::string> command;  ///< A run's arguments must begin with it.
  /// All that the interpreter finds while it starts. Any run can read its memory, so these are the judge's
  /// own.
  ProgramFiles files;
};

/// The path of the program's folder, relative to a run's working folder.
constexpr std::string_view program_folder = "../program";

/// In an argument or a variable, this stands for the absolute path of the folder that holds the working
/// folder, `work`, and `program`, `libraries` and `tmp`. The last is the run's own, and its TMPDIR.
constexpr std::string_view box_placeholder = "{box}";

/// Filling and unwinding a large stack can take longer than the time limit. To let the overflow be reported,
/// a run may continue past its CPU limit while its stack is large for the time used. This says what counts as
/// stack.
enum class OvertimeFor { Nothing, MainStack, AllMemory };

constexpr Duration latest_overtime = 10s;

constexpr std::size_t most_open_files = 256;
constexpr std::size_t most_tasks = 1024;  ///< Processes and threads together; only a last resort.

struct RunLimits {
  Duration cpu = 1s;
  Duration wall = 3s;  ///< Time spent waiting for a free core does not count.
  Bytes memory = 256 * MiB;
  Bytes stack = 8 * MiB;
  Bytes output = 16 * MiB;               ///< For each of standard output and standard error.
  Bytes files = 16 * MiB;                ///< For all that it adds to `work` and `tmp`.
  bool counts_streams_as_files = false;  ///< Then `files` limits the sum of all three.
  OvertimeFor overtime = OvertimeFor::Nothing;
  /// Above 1, the run may have this many processes at once, and may execute what lies in its working folder.
  /// The other limits then hold for all of them together.
  std::size_t processes = 1;
  bool of_tool = false;  ///< It is watched as loosely as a compiler, even without a compiler's permissions.
};

/// A run has these unless its request sets them. LeakSanitizer would have to trace the run's threads, and the
/// freed memory that AddressSanitizer holds back would by default fill the usual limit.
constexpr std::array<std::string_view, 3> default_variables{"TMPDIR={box}/tmp", "LSAN_OPTIONS=detect_leaks=0",
                                                            "ASAN_OPTIONS=quarantine_size_mb=16"};

/// What a program's libraries do merely by being loaded. A run's result leaves it out.
struct LoadingCost {
  Duration cpu{};
  bool tries_process = false;
};

struct RunRequest {
  std::vector<std::string> arguments;    ///< The first is a path.
  std::vector<std::string> environment;  ///< `NAME=value`; nothing is inherited. See `default_variables`.
  RunLimits limits;
  Permissions permissions;

  std::shared_ptr<const ProgramFiles> program;
  LibraryFiles libraries;
  LoadingCost loading;
  std::shared_ptr<const WarmStart> warm_start;
  /// If not empty, the process may stay, and serve the next request if that is alike and of the same series.
  /// See staying.hpp.
  std::string series;
  std::vector<fs::path> readable;    ///< Toolchain paths beyond the system's own.
  bool reads_own_proc = true;        ///< Whether it needs /proc/self, which costs a little under Landlock.
  std::vector<SandboxFile> files;    ///< Put in the working folder; a name that ends in `/` is a folder,
                                     ///< and one that starts with `../` lies above it.
  std::vector<std::string> collect;  ///< fnmatch patterns of the files to bring back from there.
  bool collects_links = false;

  Blob input;
  int input_pipe = -1;   ///< Replaces `input`.
  int output_pipe = -1;  ///< Replaces RunResult::output.
  int terminal = -1;     ///< Replaces all three streams.
};

/// The limit that a run exceeded, whether or not it had to be killed for that.
/// `Secrecy` means that it executed a file which it could not read, and so hid from the monitor.
enum class Exceeded {
  Nothing,
  Cpu,
  Wall,
  Memory,
  Output,
  Files,
  OutputAndFiles,
  Threads,
  Processes,
  Secrecy
};

/// What a run tried and the sandbox refused.
struct Denials {
  bool process = false;
  bool network = false;
  bool shared_memory = false;
  bool shared_tmp = false;  ///< It wrote to /tmp, under an isolation that cannot make that folder private.
  std::array<char, 256> path{};  ///< The last one outside its folders, ended by a zero byte.
};

struct RunStatus {
  Exceeded exceeded = Exceeded::Nothing;
  int exit_code = 0;
  int signal = 0;
  Duration cpu{};
  Duration wall{};
  Duration busy{};   ///< The part of `wall` in which it worked or waited for a core, as sampled.
  Bytes memory = 0;  ///< Peak resident size.
  Bytes stack = 0;   ///< The size of the main stack when it was last sampled.
  std::chrono::steady_clock::time_point ended_at;
  Denials denied;
  bool stays = false;  ///< Its process waits for the next request of the series.

  bool succeeded() const { return exceeded == Exceeded::Nothing && exit_code == 0 && signal == 0; }
};

struct RunResult : RunStatus {
  Blob output;
  std::string errors;  ///< Standard error; of a long one, the start and the end.
  Blob whole_errors;   ///< The same, byte for byte.
  std::vector<SandboxFile> files;
  bool was_forked = false;     ///< From a started interpreter.
  bool was_continued = false;  ///< By a process that had stayed.
  Duration start_cpu{};        ///< The part of `cpu` that stands for the start, which such a run was spared.

  /// Null if no such file was collected.
  const Blob* file(std::string_view name) const;
};

}  // namespace judge
