#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

namespace judge {

/// A lock that lets one run have the machine to itself. Ordinary runs take it shared, and a run that is
/// repeated for exact timing takes it exclusively. Unlike with std::shared_mutex, a waiting exclusive request
/// goes before later shared ones, and the thread that holds it exclusively may also take it shared.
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
