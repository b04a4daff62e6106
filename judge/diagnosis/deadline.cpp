#include "diagnosis/deadline.hpp"

#include <poll.h>

#include <cerrno>

#include "base/error.hpp"

namespace judge {

TimedRunner::TimedRunner(Runner& runner, Deadline deadline)
    : Runner(runner.shared_gate()), runner_(runner), deadline_(deadline) {}

void TimedRunner::start(const RunRequest& request) {
  if (deadline_.has_passed()) throw OutOfTime();
  request_ = request;
  // The wall limit keeps the deadline for callers that wait on the descriptor themselves, as a dialogue does.
  request_.limits.wall = std::min<Duration>(request.limits.wall, deadline_.left() + 1ms);
  runner_.start(request_);
}

RunResult TimedRunner::finish() {
  pollfd ended{runner_.completion_descriptor(), POLLIN, 0};
  int ready = 0;
  do {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_.left());
    ready = ::poll(&ended, 1, static_cast<int>(left.count()));
  } while (ready < 0 && errno == EINTR);
  if (ready == 0) runner_.cancel();
  RunResult run = runner_.finish();
  if (ready == 0 || deadline_.has_passed()) throw OutOfTime();
  return run;
}

}  // namespace judge
