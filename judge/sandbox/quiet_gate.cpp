#include "sandbox/quiet_gate.hpp"

namespace judge {

void QuietGate::lock_shared() {
  std::unique_lock guard(mutex_);
  changed_.wait(guard, [&] { return wanting_alone_ == 0 || alone_ == std::this_thread::get_id(); });
  ++sharing_;
}

void QuietGate::unlock_shared() {
  const std::lock_guard guard(mutex_);
  if (--sharing_ == 0) changed_.notify_all();
}

void QuietGate::lock() {
  std::unique_lock guard(mutex_);
  ++wanting_alone_;
  changed_.wait(guard, [&] { return sharing_ == 0 && alone_ == std::thread::id(); });
  alone_ = std::this_thread::get_id();
}

void QuietGate::unlock() {
  const std::lock_guard guard(mutex_);
  alone_ = {};
  --wanting_alone_;
  changed_.notify_all();
}

}  // namespace judge
