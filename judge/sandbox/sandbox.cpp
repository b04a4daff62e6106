#include "sandbox/sandbox.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <array>
#include <shared_mutex>

#include "base/process.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "sandbox/box_folders.hpp"
#include "sandbox/file_modes.hpp"
#include "sandbox/grants.hpp"
#include "sandbox/identity.hpp"
#include "sandbox/protocol.hpp"
#include "sandbox/start_folder.hpp"
#include "sandbox/warm_processes.hpp"

namespace judge {
namespace {

/// The input is sealed, because a program could reopen a plain file for writing through /dev/stdin.
Descriptor sealed_file(const Blob& content) {
  const Descriptor file = memory_file("input", MFD_ALLOW_SEALING);
  if (!write_all(file.get(), content.view())) throw_errno("hold a test's input in memory");
  checked(::fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL),
          "seal an input");
  // Older kernels map a sealed file only through a descriptor that is read-only.
  return Descriptor(checked(::open(fmt::format("/proc/self/fd/{}", file.get()).c_str(), O_RDONLY | O_CLOEXEC),
                            "reopen an input"));
}

std::string start_and_end(std::string_view text) {
  constexpr std::size_t half = 64 * KiB;
  if (text.size() <= 2 * half) return std::string(text);
  return fmt::format("{}\n[...]\n{}", text.substr(0, half), text.substr(text.size() - half));
}

/// A process that stays may keep its old streams open, and could hide memory in them.
bool empty_for_good(const Descriptor& stream) {
  return ::ftruncate(stream.get(), 0) == 0 && ::fcntl(stream.get(), F_ADD_SEALS, F_SEAL_GROW) == 0;
}

[[noreturn]] void throw_worker_died() { throw JudgeError("a sandbox worker died"); }

}  // namespace

/// The connection to one worker process, for as long as that process lives.
class Sandbox::Connection {
 public:
  Connection() {
    std::array<int, 2> ends{};
    checked(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "make a socket");
    socket_ = Descriptor(ends[0]);
    const Descriptor their_end(ends[1]);
    // In an autograder the judge must be started through its own loader. JUDGE_LAUNCHER names a script that
    // does that.
    keeper_ = start_helper(environment_value("JUDGE_LAUNCHER").value_or("/proc/self/exe"),
                           {std::string(worker_argument)}, their_end.get());
  }

  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  ~Connection() {
    hang_up();
    reap(keeper_);
  }

  void hang_up() {
    box_.reset();
    socket_.close();
  }

  int socket() const { return socket_.get(); }

  void set_up(const WorkerSetup& setup) {
    send_packet(socket(), encode(setup));
    auto [reply, folders] = receive();
    if (folders.size() != 4) throw JudgeError("a sandbox worker's folders did not arrive");
    box_.emplace(reply.box, std::move(folders), setup.isolation);
    warm_ = WarmProcesses(setup);
  }

  void start(const RunRequest& request) {
    box_->hold_libraries(request.libraries);
    const LaunchMode mode = warm_.choose_mode(request);
    start(request, mode == LaunchMode::StartInterpreter ? start_interpreter(request) : mode);
  }

  RunResult finish() {
    const Reply reply = receive().first;
    RunResult result = collect(reply.status);
    if (warm_.note_run(*request_, mode_, reply.mode, result)) return result;
    start(*request_, LaunchMode::Plain);
    return finish();
  }

 private:
  /// Returns the mode in which the request can then be served.
  LaunchMode start_interpreter(const RunRequest& request) {
    const auto& [command, files] = *request.warm_start;
    Launch launch{box_->in_box(command), box_->environment_of(request), {.stack = request.limits.stack}};
    launch.mode = LaunchMode::StartInterpreter;
    box_->hold_program(&files);
    const Descriptor empty = sealed_file({});
    const Descriptor output = memory_file("output");
    if (!send_packet(socket(), encode(launch), {empty.get(), output.get(), output.get()})) {
      throw_worker_died();
    }
    const Reply reply = receive().first;
    box_->empty_scratch();
    return warm_.note_interpreter(request, reply);
  }

  void start(const RunRequest& request, LaunchMode mode) {
    request_ = &request;
    mode_ = mode;
    const std::string folder = start_folder_of(request);
    Launch launch{box_->in_box(seen_from(folder, request.arguments)),
                  box_->in_box(seen_from(folder, box_->environment_of(request))), request.limits,
                  request.reads_own_proc, mode};
    launch.folder = folder;
    launch.may_stay = warm_.lets_stay();
    for (const auto& file : request.files) launch.limits.files += file.content.size();
    launch.limits.cpu += request.loading.cpu;
    launch.limits.wall += request.loading.cpu;
    box_->hold_program(request.program.get());
    box_->place(files_from_top(folder, request.files));

    const Descriptor input = request.input_pipe < 0 ? sealed_file(request.input) : Descriptor();
    const unsigned flags = launch.may_stay ? MFD_ALLOW_SEALING : 0;
    output_ = request.output_pipe < 0 ? memory_file("output", flags) : Descriptor();
    errors_ = memory_file("errors", flags);
    std::vector streams{input ? input.get() : request.input_pipe,
                        output_ ? output_.get() : request.output_pipe, errors_.get()};
    if (request.terminal >= 0) streams.assign(streams.size(), request.terminal);
    if (!send_packet(socket(), encode(std::move(launch)), streams)) throw_worker_died();
  }

  RunResult collect(const RunStatus& status) {
    RunResult result{status};
    if (output_) result.output = Blob::of_file(output_.get());
    result.whole_errors = Blob::of_file(errors_.get());
    result.errors = box_->without_box(start_and_end(result.whole_errors.view()));
    result.files = box_->clear_after(*request_, result);
    if (status.stays) {
      // A large file is only mapped, and the process could still change it.
      for (Blob* stream : {&result.output, &result.whole_errors}) *stream = stream->str();
      for (SandboxFile& file : result.files) file.content = file.content.str();
    }
    result.stays = status.stays && empty_for_good(output_) && empty_for_good(errors_);
    output_.close();
    errors_.close();
    return result;
  }

  std::pair<Reply, std::vector<Descriptor>> receive() {
    auto packet = receive_packet(socket());
    if (packet && packet->bytes == waiting_message) packet = receive_packet(socket());
    if (!packet) throw_worker_died();
    const auto reply = decode<Reply>(*packet);
    if (!reply.error.empty()) throw JudgeError(reply.error);
    return {reply, std::move(packet->descriptors)};
  }

  Descriptor socket_;
  pid_t keeper_ = 0;
  std::optional<BoxFolders> box_;
  const RunRequest* request_ = nullptr;
  LaunchMode mode_ = LaunchMode::Plain;
  WarmProcesses warm_;
  Descriptor output_;
  Descriptor errors_;
};

Sandbox::Sandbox(SandboxOptions options)
    : Runner(options.gate), options_(std::move(options)), readable_(system_paths()) {}

Sandbox::~Sandbox() = default;

void Sandbox::start(const RunRequest& request) {
  loading_ = request.loading;
  const bool is_traced = request.limits.processes > 1;
  Permissions permissions = request.permissions;
  if (is_traced) permissions.starts_processes = permissions.runs_own_files = true;
  if (std::exchange(permissions_, permissions) != permissions) connection_.reset();
  if (std::exchange(traces_processes_, is_traced) != is_traced) connection_.reset();
  for (const auto& path : request.readable) {
    if (contains(readable_, path)) continue;
    readable_.push_back(path);
    connection_.reset();
  }
  try {
    if (!connection_) {
      connection_ = std::make_unique<Connection>();
      connection_->set_up({options_.isolation, permissions_, traces_processes_, landlock_version(),
                           environment_value("TMPDIR").value_or("/tmp"),
                           resolve_grants(readable_, options_.secrets)});
    }
    connection_->start(request);
  } catch (...) {
    connection_.reset();
    throw;
  }
}

RunResult Sandbox::finish() {
  try {
    RunResult result = connection_->finish();
    result.cpu = std::max<Duration>(result.cpu - loading_.cpu, 0s);
    if (loading_.tries_process) result.denied.process = false;
    return result;
  } catch (...) {
    connection_.reset();
    throw;
  }
}

void Sandbox::cancel() { send_packet(connection_->socket(), cancel_message); }

void Sandbox::watch_for_waiting() { send_packet(connection_->socket(), waiting_message); }

bool Sandbox::is_waiting() { return take_waiting_message(connection_->socket()); }

void Sandbox::abandon() { connection_.reset(); }

int Sandbox::completion_descriptor() const { return connection_->socket(); }

std::optional<std::string> isolation_fault(Isolation isolation, const std::vector<fs::path>& secrets) {
  try {
    // A copy is run, because a temporary folder may forbid executing what it holds.
    const auto program =
        std::make_shared<ProgramFiles>(ProgramFiles{"probe", {{"true", load_file("/bin/true"), true}}});
    const RunRequest request{.arguments = {std::string(program_folder) + "/true"}, .program = program};
    const RunResult result = Sandbox({isolation, {}}).run(request);
    if (!result.succeeded()) return "a trial program failed in it: " + std::string(trim(result.errors));
    const auto user = isolation == Isolation::User ? spare_user() : std::nullopt;
    return user ? exposed_secrets(secrets, *user) : std::nullopt;
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

}  // namespace judge
