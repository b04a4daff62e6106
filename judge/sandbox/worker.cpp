// A worker is two processes. The keeper, which the judge starts, stays outside the isolation and cleans up
// whatever becomes of the others. Its child, the server, sets up the isolation once and then starts one run
// after another. The server is single-threaded and never holds test data, because a run's peak memory starts
// from its parent's. Both end when the judge closes the socket, which even `kill -9` does.

#include <fcntl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/process.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "sandbox/file_modes.hpp"
#include "sandbox/identity.hpp"
#include "sandbox/launch.hpp"
#include "sandbox/monitor.hpp"
#include "sandbox/namespaces.hpp"
#include "sandbox/started_interpreter.hpp"
#include "sandbox/staying.hpp"
#include "sandbox/syscall_filter.hpp"
#include "sandbox/watch_filter.hpp"

namespace judge {
namespace {

constexpr int judge_socket = 3;

void block_all_signals() {
  sigset_t all;
  sigfillset(&all);
  ::sigprocmask(SIG_SETMASK, &all, nullptr);
}

/// Drops the caller's descriptors, signal settings and terminal, so that no run inherits them.
void shed_inheritance() {
  ::setsid();
  ::dup2(STDIN_FILENO, judge_socket);
  ::fcntl(judge_socket, F_SETFD, FD_CLOEXEC);
  const int null = ::open("/dev/null", O_RDWR);
  for (int stream = 0; stream < 3; ++stream) ::dup2(null, stream);
  ::closefrom(judge_socket + 1);
  block_all_signals();
  for (int number = 1; number < NSIG; ++number) ::signal(number, SIG_DFL);
  ::umask(022);
  for (const auto resource : {RLIMIT_NOFILE, RLIMIT_AS, RLIMIT_DATA, RLIMIT_NPROC}) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(resource, &limit);
  }
  // A core limit of one byte, unlike zero, also stops the kernel from piping the dump to a crash reporter.
  const rlimit no_core{1, 1};
  ::setrlimit(RLIMIT_CORE, &no_core);
}

Box make_box_in(const fs::path& folder, std::optional<uid_t> user) {
  const auto make = [&](const char* name) {
    fs::create_directory(folder / name);
    return Descriptor(
        checked(::open((folder / name).c_str(), O_DIRECTORY | O_CLOEXEC), "open the sandbox's folder"));
  };
  Box box{folder, make("work"), make("tmp"), make("program"), make("libraries")};
  if (user) {
    // The user's group may enter the box, and only `work` and `tmp` are the user's to change.
    checked(::chown(folder.c_str(), -1, *user), "hand over the sandbox's folder");
    checked(::chmod(folder.c_str(), 0750), "hand over the sandbox's folder");
    for (const int own : {box.work.get(), box.tmp.get()}) {
      checked(::fchown(own, *user, *user), "hand over the sandbox's folder");
    }
  }
  return box;
}

Confinement confine(const WorkerSetup& setup, const Box& box, std::optional<uid_t> user) {
  Confinement confinement{.pass = random_number()};
  confinement.owns_process_count =
      user || (setup.isolation == Isolation::Namespaces && kernel_is_at_least("5.14"));
  if (setup.isolation == Isolation::Landlock) confinement.landlock.emplace(setup, box.path);
  confinement.filters_signals =
      confinement.landlock ? !confinement.landlock->confines_signals() : setup.isolation == Isolation::User;
  // With fixed addresses, a program that reads uninitialised memory is likelier to do the same tomorrow.
  if (!setup.permissions.varies_addresses) ::personality(ADDR_NO_RANDOMIZE);
  checked(::fchdir(box.work.get()), "enter the sandbox's folder");
  if (setup.isolation != Isolation::None) drop_privileges(user, setup.isolation == Isolation::Landlock);
  if (setup.isolation == Isolation::User && ::access(box.path.c_str(), X_OK) != 0) {
    throw JudgeError(setup.temporary_folder +
                     " is closed to other users; set TMPDIR to a folder that is not");
  }
  checked(::prctl(PR_SET_DUMPABLE, 0), "hide the worker's memory");
  checked(::prctl(PR_SET_PDEATHSIG, SIGKILL), "tie the worker to its keeper");
  checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  return confinement;
}

void serve(const WorkerSetup& setup, Box box, std::optional<uid_t> user) {
  const Confinement confinement = confine(setup, box, user);
  sigset_t child_signal;
  sigemptyset(&child_signal);
  sigaddset(&child_signal, SIGCHLD);
  // The first process of a namespace drops the signals that it does not block. Blocked, they would pile up
  // and count against later runs.
  if (setup.isolation == Isolation::Namespaces) ::sigprocmask(SIG_SETMASK, &child_signal, nullptr);
  const Descriptor child_events(
      checked(::signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK), "watch children"));
  const ScratchFolders scratch(box.path, box.work, box.tmp);
  const Watchpoints watchpoints{setup.permissions, judge_socket, child_events.get(), scratch,
                                confinement.pass};

  send_packet(judge_socket, encode(Reply{.box = box.path}),
              {box.work.get(), box.tmp.get(), box.program.get(), box.libraries.get()});
  box.program.close();
  box.libraries.close();
  Descriptor listener;
  if (setup.isolation != Isolation::None) {
    listener = install_watch_filter(setup, confinement.pass);
    install_syscall_filter(setup, static_cast<bool>(listener), confinement.pass);
  }

  StartedInterpreter interpreter(confinement, child_events.get());
  pid_t stayer = 0;
  const auto run = [&](const Launch& launch, std::vector<Descriptor>& streams, Broker& broker) {
    pid_t child = std::exchange(stayer, 0);
    if (child != 0 && launch.mode != LaunchMode::Continue) end_group_of(std::exchange(child, 0));
    if (launch.mode == LaunchMode::StartInterpreter) return interpreter.start(launch, streams, broker);
    if (launch.mode == LaunchMode::Fork) child = interpreter.fork(launch, streams, broker).value_or(0);
    Reply reply{.mode = child != 0 ? launch.mode : LaunchMode::Plain};
    if (child == 0) child = launch_program(launch, streams, confinement);
    reply.status = monitor_run(child, launch, streams, watchpoints, broker);
    if (reply.status.stays) stayer = child;
    return reply;
  };
  while (auto packet = receive_packet(judge_socket)) {
    if (packet->bytes == cancel_message || packet->bytes == waiting_message) continue;
    Reply reply;
    try {
      Broker broker(listener, setup, box.path, scratch, confinement.pass);
      reply = run(decode<Launch>(*packet), packet->descriptors, broker);
    } catch (const JudgeError& error) {
      reply.error = error.what();
    }
    // The streams are closed only now, so that an interactive partner cannot see the end of its input before
    // this exit is known.
    packet->descriptors.clear();
    send_packet(judge_socket, encode(reply));
  }
  if (stayer != 0) end_group_of(stayer);
  interpreter.end();
}

template <class Work>
[[noreturn]] void exit_after(const Work& work) {
  try {
    work();
  } catch (const std::exception& error) {
    send_packet(judge_socket, encode(Reply{.error = error.what()}));
  }
  ::_exit(0);
}

/// If the server was killed, a compiler's children may remain. They are in the session that the keeper made.
void end_own_session() {
  do {
    const Descriptor proc(::open("/proc", O_DIRECTORY | O_CLOEXEC));
    for (const auto& name : folder_entries(proc.get())) {
      const auto process = parse_number<pid_t>(name);
      if (process && *process != ::getpid() && ::getsid(*process) == ::getpid()) ::kill(*process, SIGKILL);
    }
  } while (::wait(nullptr) > 0);
}

void keep(const WorkerSetup& setup) {
  auto user = setup.isolation == Isolation::None ? std::nullopt : spare_user();
  if (setup.isolation == Isolation::User) user = claim_spare_user();
  if (setup.isolation == Isolation::Namespaces) {
    const pid_t server = fork_into_namespaces(user.has_value());
    if (server == 0) exit_after([&] { serve(setup, enter_new_root(setup, user), user); });
    ::close(judge_socket);
    reap(server);
    return;
  }
  const TemporaryFolder folder(setup.temporary_folder);
  checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  const pid_t server = checked(::fork(), "start a worker");
  if (server == 0) exit_after([&] { serve(setup, make_box_in(folder.path(), user), user); });
  ::close(judge_socket);
  if (reap(server) != 0) end_own_session();
  if (user && setup.isolation == Isolation::User) remove_leftovers(*user, setup.temporary_folder);
}

}  // namespace

void serve_if_worker(int argc, char** argv) {
  if (argc != 2 || argv[1] != worker_argument) return;
  shed_inheritance();
  exit_after([] {
    if (const auto packet = receive_packet(judge_socket)) keep(decode<WorkerSetup>(*packet));
  });
}

}  // namespace judge
