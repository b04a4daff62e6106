#pragma once

#include <cstddef>
#include <string>

// Keeps a crash of the judge itself on one hand-in from costing a whole class its marks. Nothing goes on in a
// process that has crashed: the work starts again in a new one, which leaves that hand-in out.

namespace judge {

/// Returns in a child process, which does the rest of the command; the caller only waits, and ends as the
/// child did. If the child crashes inside a CrashScope, this returns again in another. No other thread may be
/// running.
void restart_after_crashes();

/// Says what the calling thread works on, for as long as it lives.
class CrashScope {
 public:
  /// Throws a JudgeError if an earlier child crashed on the same subject.
  explicit CrashScope(const std::string& subject);
  CrashScope(const CrashScope&) = delete;
  CrashScope& operator=(const CrashScope&) = delete;
  ~CrashScope();

 private:
  std::size_t outer_subject_;
};

}  // namespace judge
