#include "sandbox/monitor.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "sandbox/process_tree.hpp"
#include "sandbox/protocol.hpp"
#include "sandbox/staying.hpp"
#include "sandbox/usage.hpp"
#include "sandbox/waiting.hpp"

namespace judge {
namespace {

using Clock = std::chrono::steady_clock;

struct RunCaps {
  Duration sample_period;
  std::size_t threads;
  std::size_t files;
};

constexpr RunCaps submission_caps{10ms, 256, 1000};
constexpr RunCaps tool_caps{40ms, 900, 20000};

Duration to_duration(timeval time) { return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec); }

Duration between(Clock::time_point from, Clock::time_point to) {
  return std::chrono::duration_cast<Duration>(to - from);
}

class Monitor {
 public:
  Monitor(pid_t child, const Launch& launch, std::vector<Descriptor>& streams, const Watchpoints& watchpoints,
          Broker& broker)
      : child_(child),
        limits_(launch.limits),
        may_stay_(launch.may_stay),
        is_waking_(launch.mode == LaunchMode::Continue),
        earlier_cpu_(is_waking_ ? cpu_time_of(child) : Duration()),
        streams_(streams),
        watch_(watchpoints),
        broker_(broker),
        has_children_(watchpoints.permissions.starts_processes),
        is_tool_(limits_.of_tool || (has_children_ && limits_.processes == 1)),
        caps_(is_tool_ || (has_children_ && watchpoints.permissions.manages_files) ? tool_caps
                                                                                   : submission_caps) {
    if (limits_.processes == 1) return;
    tree_.emplace(child, limits_.processes, watchpoints.pass);
    caps_.threads += limits_.processes;
  }

  RunStatus run() {
    if (is_waking_) ::kill(child_, SIGCONT);
    watch_until_over();
    status_.ended_at = Clock::now();
    status_.wall = between(started_, status_.ended_at);
    if (!let_stay()) kill_and_reap();
    status_.cpu -= earlier_cpu_;
    status_.denied = broker_.denials();
    if (starved_) throw JudgeError("the machine is too busy to time a run");
    if (status_.exceeded == Exceeded::Wall && waiting_ == Waiting::Hidden) {
      throw JudgeError(
          "a dialogue needs /proc/PID/syscall, which this machine hides; is kernel.yama.ptrace_scope above "
          "1?");
    }
    if (status_.exceeded == Exceeded::Nothing) {
      status_.exceeded = exceeded_limit(status_.cpu > limits_.cpu, status_.memory);
    }
    return status_;
  }

 private:
  void watch_until_over() {
    while (status_.exceeded == Exceeded::Nothing && !starved_) {
      const Duration period = std::clamp<Duration>(allowed_cpu() - cpu_, 1ms, caps_.sample_period);
      const Duration remaining = period - between(sampled_, Clock::now());
      if (remaining <= 0s) {
        if (has_ended()) return;
        sample();
        pass_on_closed_output();
        continue;
      }
      std::array<pollfd, 3> sources{
          {{watch_.child_events, POLLIN, 0}, {watch_.socket, POLLIN, 0}, {broker_.descriptor(), POLLIN, 0}}};
      const timespec timeout{0, (watched_since_ ? look_for_waiting(remaining) : remaining).count() * 1000};
      ::ppoll(sources.data(), sources.size(), &timeout, nullptr);
      if (sources[0].revents != 0 && has_ended()) return;
      if ((sources[2].revents & POLLIN) != 0) take_call();
      if (chosen_code_) return;
      if (sources[1].revents == 0) continue;
      if (!take_waiting_message(watch_.socket)) return;
      watched_since_ = Clock::now();
    }
  }

  void take_call() {
    const auto call = broker_.receive_call();
    if (!call) return;
    const auto exit_code = may_stay_ ? broker_.asks_to_stay(*call) : std::nullopt;
    if (!exit_code || broker_.has_seen_timer()) return broker_.answer(*call);
    if (!std::exchange(is_waking_, false)) {
      chosen_code_ = exit_code;
      return;
    }
    // The stop has interrupted the call by which it asked, so it makes that call again when it wakes.
    if (!broker_.give_streams(*call, streams_) || !broker_.reply(*call, -EEXIST)) ::kill(child_, SIGKILL);
  }

  /// Whether the process is now stopped, and has kept within its limits.
  bool let_stay() {
    if (!chosen_code_ || !stop_until_woken(child_, watch_.child_events)) return false;
    const ProcessUsage usage = measure_processes({child_}, false);
    if (exceeded_limit(usage.cpu - earlier_cpu_ > limits_.cpu, usage.peak) != Exceeded::Nothing) return false;
    status_.cpu = usage.cpu;
    status_.memory = std::max(status_.memory, usage.peak);
    status_.exit_code = *chosen_code_;
    status_.stays = true;
    return true;
  }

  /// Tells the judge if the program waits at its terminal. Returns how long to pause, which grows so that a
  /// long computation is seldom looked at.
  Duration look_for_waiting(Duration longest_pause) {
    waiting_ = waits_for_terminal(live_processes(), streams_[0].get(), limits_.wall);
    if (waiting_ != Waiting::Yes) {
      return std::min<Duration>(200us + between(*watched_since_, Clock::now()) / 2, longest_pause);
    }
    watched_since_.reset();
    send_packet(watch_.socket, waiting_message);
    return longest_pause;
  }

  std::vector<pid_t> live_processes() const {
    if (tree_) return tree_->members();
    return has_children_ ? processes_in_group(child_) : std::vector{child_};
  }

  /// Does not reap the child, so that its process id cannot be reused while it still names the process group.
  bool has_ended() {
    signalfd_siginfo event{};
    [[maybe_unused]] const auto ignored = ::read(watch_.child_events, &event, sizeof event);
    if (tree_) {
      tree_->advance();
      return tree_->is_over();
    }
    siginfo_t ended{};
    return ::waitid(P_PID, child_, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0;
  }

  void sample() {
    const auto now = Clock::now();
    const Duration elapsed = between(std::exchange(sampled_, now), now);
    const auto processes = live_processes();
    ProcessUsage usage = measure_processes(processes, has_children_ && !tree_);
    usage.cpu -= earlier_cpu_;
    if (tree_) usage.cpu += tree_->cpu_of_ended();
    if (tree_ && usage.memory > limits_.memory) {
      usage.memory = memory_counted_once(processes, tree_->borrowers());
    }

    // Time spent waiting for a core is not the program's fault, so only time spent working or asleep counts.
    const Duration worked = std::clamp<Duration>(usage.cpu - std::exchange(cpu_, usage.cpu), 0s, elapsed);
    const bool was_busy = worked * 10 > elapsed * 9 || any_thread_runnable(processes);
    // A sample that comes late shows that the worker was held up, and the run may have been waiting for it.
    const bool is_judges_turn = waiting_ == Waiting::Yes && !watched_since_;
    const Duration idle = is_judges_turn ? 0s : std::min(elapsed, caps_.sample_period);
    counted_wall_ += was_busy ? worked : idle;
    if (was_busy) status_.busy += elapsed;
    starved_ = between(started_, now) > limits_.wall * 50 + 60s;

    status_.memory = std::max(status_.memory, usage.memory);
    status_.stack = std::max(status_.stack, usage.stack);
    // Reading the maps of several processes at every sample would take a fifth of a build's time.
    const bool looks_for_deleted = !is_tool_ && (processes.size() == 1 || ++samples_ % 4 == 0);
    const Bytes deleted = looks_for_deleted ? watch_.scratch.deleted_bytes(processes, limits_.files / 4) : 0;
    status_.exceeded = exceeded_limit(cpu_ > allowed_cpu(), usage.memory, deleted);
    if (status_.exceeded != Exceeded::Nothing) return;
    const Duration overtime = std::max<Duration>(cpu_ - limits_.cpu, 0s);
    if (usage.threads > caps_.threads) status_.exceeded = Exceeded::Threads;
    if (counted_wall_ > limits_.wall + overtime) status_.exceeded = Exceeded::Wall;
  }

  /// The worker's copy of an output pipe hides the program's exit from its partner until that exit is
  /// recorded. But a program that closes its output and goes on means its partner to see the end.
  void pass_on_closed_output() {
    struct stat ours {};
    struct stat its {};
    if (::fstat(streams_[1].get(), &ours) != 0 || !S_ISFIFO(ours.st_mode)) return;
    const std::string link = "/proc/" + std::to_string(child_) + "/fd/1";
    const bool is_closed = ::stat(link.c_str(), &its) == 0 ? its.st_ino != ours.st_ino : errno == ENOENT;
    // A program that is exiting has closed it too, so one more sample is awaited.
    if (std::exchange(had_closed_output_, is_closed) && is_closed) streams_[1].close();
  }

  Duration allowed_cpu() const {
    if (limits_.overtime == OvertimeFor::Nothing) return limits_.cpu;
    // Every built-in language fills and unwinds its stack faster than this, and a small program gains little
    // time.
    constexpr double bytes_per_second = 64 * MiB;
    const Bytes stack = limits_.overtime == OvertimeFor::MainStack ? status_.stack : status_.memory;
    const Duration earned = scaled(1s, static_cast<double>(stack) / bytes_per_second);
    return std::max(limits_.cpu, std::min(earned, latest_overtime));
  }

  Exceeded exceeded_limit(bool is_out_of_time, Bytes memory, Bytes deleted = 0) const {
    if (is_too_long(streams_[1]) || is_too_long(streams_[2])) return Exceeded::Output;
    if (deleted > limits_.files || watch_.scratch.exceed(limits_.files - deleted, caps_.files)) {
      return Exceeded::Files;
    }
    const Bytes spent = deleted + size_of(streams_[1]) + size_of(streams_[2]);
    if (limits_.counts_streams_as_files &&
        (spent > limits_.files || watch_.scratch.exceed(limits_.files - spent, caps_.files))) {
      return Exceeded::OutputAndFiles;
    }
    if (memory > limits_.memory) return Exceeded::Memory;
    return is_out_of_time ? Exceeded::Cpu : Exceeded::Nothing;
  }

  static Bytes size_of(const Descriptor& stream) {
    struct stat file {};
    return ::fstat(stream.get(), &file) == 0 ? file.st_size : 0;
  }

  bool is_too_long(const Descriptor& stream) const { return size_of(stream) > limits_.output; }

  void kill_and_reap() {
    if (tree_) {
      tree_->end(status_);
    } else {
      end_group();
    }
    if (chosen_code_ && status_.signal == SIGKILL) {
      status_.signal = 0;
      status_.exit_code = *chosen_code_;
    }
    if (status_.signal == SIGXFSZ && status_.exceeded == Exceeded::Nothing) {
      status_.exceeded =
          is_too_long(streams_[1]) || is_too_long(streams_[2]) ? Exceeded::Output : Exceeded::Files;
    }
  }

  /// The worker adopts orphans, so when it has no child left in the group, the group is gone.
  void end_group() {
    ::kill(-child_, SIGKILL);
    int ending = 0;
    rusage usage{};
    for (pid_t ended = 0; (ended = TEMP_FAILURE_RETRY(::wait4(-child_, &ending, 0, &usage))) > 0;) {
      status_.cpu += to_duration(usage.ru_utime) + to_duration(usage.ru_stime);
      status_.memory = std::max(status_.memory, usage.ru_maxrss * KiB);
      if (ended != child_) continue;
      status_.exit_code = WIFEXITED(ending) ? WEXITSTATUS(ending) : 0;
      status_.signal = WIFSIGNALED(ending) ? WTERMSIG(ending) : 0;
    }
  }

  pid_t child_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point sampled_ = started_;
  const RunLimits& limits_;
  bool may_stay_;
  bool is_waking_;
  Duration earlier_cpu_;            ///< What the process had used before it stayed.
  std::optional<int> chosen_code_;  ///< Set once it has asked to stay.
  std::vector<Descriptor>& streams_;
  const Watchpoints& watch_;
  Broker& broker_;
  std::optional<ProcessTree> tree_;
  bool has_children_;
  bool is_tool_;
  RunCaps caps_;
  int samples_ = 0;
  Duration cpu_{};
  Duration counted_wall_{};
  bool starved_ = false;
  bool had_closed_output_ = false;
  std::optional<Clock::time_point> watched_since_;
  Waiting waiting_ = Waiting::No;
  RunStatus status_;
};

}  // namespace

RunStatus monitor_run(pid_t child, const Launch& launch, std::vector<Descriptor>& streams,
                      const Watchpoints& watchpoints, Broker& broker) {
  return Monitor(child, launch, streams, watchpoints, broker).run();
}

}  // namespace judge
