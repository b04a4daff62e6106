#include "grading/interaction.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <shared_mutex>

#include "base/descriptor.hpp"

namespace judge {
namespace {

/// Throws away what is written to the side that has ended, so that its partner neither blocks nor gets
/// SIGPIPE.
RunResult finish_alone(Sandbox& sandbox, const Descriptor& unread) {
  std::array<pollfd, 2> sources{{{sandbox.completion_descriptor(), POLLIN, 0}, {unread.get(), POLLIN, 0}}};
  std::array<char, 64 * KiB> discarded;
  while (::poll(sources.data(), sources.size(), -1) < 0 || sources[0].revents == 0) {
    if (sources[1].revents != 0 && ::read(unread.get(), discarded.data(), discarded.size()) <= 0) {
      sources[1].fd = -1;
    }
  }
  return sandbox.finish();
}

bool interactor_replies_first(Job& job) {
  std::array<pollfd, 2> sides{
      {{job.tools.completion_descriptor(), POLLIN, 0}, {job.submission.completion_descriptor(), POLLIN, 0}}};
  TEMP_FAILURE_RETRY(::poll(sides.data(), sides.size(), -1));
  return sides[0].revents != 0;
}

}  // namespace

Interaction interact(Job& job, RunRequest submission, RunRequest interactor,
                     const std::function<bool(const RunResult&)>& is_final) {
  Pipe to_submission = make_pipe();
  Pipe to_interactor = make_pipe();
  // A run may be another user, and must still be able to reopen its streams through /dev/stdin.
  for (const Pipe* pipe : {&to_submission, &to_interactor}) ::fchmod(pipe->read_end.get(), 0666);
  submission.input_pipe = to_submission.read_end.get();
  submission.output_pipe = to_interactor.write_end.get();
  interactor.input_pipe = to_interactor.read_end.get();
  interactor.output_pipe = to_submission.write_end.get();

  const std::shared_lock among_others(job.submission.gate());
  Interaction result;
  try {
    job.tools.start(interactor);
    job.submission.start(submission);
    to_submission.write_end.close();
    to_interactor.write_end.close();
    if (interactor_replies_first(job)) {
      result.interactor = job.tools.finish();
      if (is_final(result.interactor)) job.submission.cancel();
      result.submission = finish_alone(job.submission, to_interactor.read_end);
    } else {
      result.submission = job.submission.finish();
      result.interactor = finish_alone(job.tools, to_submission.read_end);
    }
  } catch (...) {
    job.tools.abandon();
    job.submission.abandon();
    throw;
  }
  result.interactor_ended_first = result.interactor.ended_at < result.submission.ended_at;
  return result;
}

}  // namespace judge
