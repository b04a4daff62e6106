#include "cli/run_watch.hpp"

#include <optional>
#include <thread>

#include "base/error.hpp"
#include "base/units.hpp"
#include "cli/console.hpp"

namespace judge {

// Polling, unlike inotify, also sees saves on network drives, in container mounts and on Windows drives
// under WSL, and does not care whether an editor writes in place or renames.
void wait_for_change(const std::string& before, const std::function<std::string()>& state) {
  constexpr Duration interval = 100ms;
  constexpr int failures_until_warning = 20;
  std::optional<std::string> previous;
  for (int failures = 0;;) {
    std::this_thread::sleep_for(interval);
    try {
      const std::string current = state();
      if (current != before && current == previous) return;
      previous = current;
      failures = 0;
    } catch (const InputError& error) {
      previous.reset();
      if (++failures == failures_until_warning) warn(error.what());
    }
  }
}

}  // namespace judge
