#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

namespace judge {

/// Lets one run have the machine to itself. Runs hold it shared; a repeat that must be alone holds it
/// exclusively and, unlike with std::shared_mutex, goes before all who ask later. Its own runs pass.
class QuietGate {
 public:
  void lock_shared();
  void unlock_shared();
  void lock();
  void unlock();

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  int sharing_ = 0;
  int wanting_alone_ = 0;
  std::thread::id alone_;
};

}  // namespace judge
