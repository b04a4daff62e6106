#pragma once

#include <linux/seccomp.h>
#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/protocol.hpp"
#include "sandbox/scratch_folders.hpp"

namespace judge {

/// Answers the calls that `install_watch_filter` sends to the worker. It notes what a run was denied, and
/// does on the run's behalf a few everyday things that the isolation cannot safely allow as such.
///
/// A run can change a path after the broker has read it. So the broker acts only on its own copy, and lets a
/// call continue only where the isolation still has the last word.
class Broker {
 public:
  Broker(const Descriptor& listener, const WorkerSetup& setup, std::string box, const ScratchFolders& scratch,
         std::uint64_t pass)
      : listener_(listener.get()), setup_(setup), box_(std::move(box)), scratch_(scratch), pass_(pass) {}

  /// Becomes readable when a call waits. Negative if no call ever will.
  int descriptor() const { return listener_; }

  /// Nothing if the caller has gone.
  std::optional<seccomp_notif> receive_call() const;

  void answer(const seccomp_notif& call);

  /// These two end a call in place of `answer`. `result` may be a negated errno.
  bool let_continue(const seccomp_notif& call) const;
  bool reply(const seccomp_notif& call, long result) const;

  /// Puts a file at a descriptor's number in the caller.
  bool give(const seccomp_notif& call, const Descriptor& file, int number) const;
  bool give_streams(const seccomp_notif& call, const std::vector<Descriptor>& streams) const;

  /// The exit code, if this is the call by which a run asks to stay.
  std::optional<int> asks_to_stay(const seccomp_notif& call);

  const Denials& denials() const { return denials_; }
  bool has_seen_timer() const { return has_seen_timer_; }

 private:
  /// A call's result, or a negated errno. Nothing lets the call continue.
  using Answer = std::optional<long>;

  Answer decide();
  Answer open_file(int folder, std::uint64_t path_address, std::uint64_t flags);
  Answer link_or_unlink(std::uint64_t path_address) const;
  long change_mode(int folder, std::uint64_t path_address, std::uint64_t mode);
  long change_times();
  long hand_over(const Descriptor& file, std::uint64_t flags) const;
  Descriptor make_semaphore();
  Descriptor own_file(int folder, std::uint64_t path_address, int flags);
  void note_if_outside(int folder, const std::string& path, bool is_writing);
  std::string place_of(int folder) const;
  std::string read_memory(std::uint64_t address, std::size_t most) const;
  std::string read_path(std::uint64_t address) const;

  int listener_;
  const WorkerSetup& setup_;
  std::string box_;
  const ScratchFolders& scratch_;
  std::uint64_t pass_;
  seccomp_notif call_{};
  int semaphores_ = 0;
  bool has_seen_timer_ = false;
  Denials denials_;
};

}  // namespace judge
