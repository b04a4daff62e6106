#pragma once

namespace judge {

/// What a sandboxed program may do besides computing, starting threads and using its working folder.
struct Permissions {
  bool starts_processes = false;
  /// Executing what lies in its working folder. A process that executes a file which it cannot read hides
  /// its memory figures from the monitor.
  bool runs_own_files = false;
  bool manages_files = false;     ///< Links, modes, times, locks and shared memory.
  bool varies_addresses = false;  ///< Without it the memory layout is fixed, so that a faulty run repeats.

  friend bool operator==(const Permissions&, const Permissions&) = default;
};

/// For compilers and a problem's own programs.
constexpr Permissions tool_permissions{true, true, true, true};

}  // namespace judge
