#include "grading/run_method.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <shared_mutex>

#include "base/descriptor.hpp"
#include "grading/checking.hpp"
#include "grading/wording.hpp"

namespace judge {
namespace {

struct Interaction {
  RunResult submission;
  RunResult interactor;
  bool left_input_unread = false;  ///< The interactor wrote something that the submission never read.
};

/// Until the runner ends, throws away what is written to the side that has ended, so that its partner neither
/// blocks nor gets SIGPIPE. Returns whether there was anything.
bool discard_while_running(Runner& runner, const Descriptor& unread) {
  std::array<pollfd, 2> sources{{{runner.completion_descriptor(), POLLIN, 0}, {unread.get(), POLLIN, 0}}};
  std::array<char, 64 * KiB> discarded;
  bool has_discarded = false;
  while (::poll(sources.data(), sources.size(), -1) < 0 || sources[0].revents == 0) {
    if (sources[1].revents == 0) continue;
    if (::read(unread.get(), discarded.data(), discarded.size()) > 0) {
      has_discarded = true;
    } else {
      sources[1].fd = -1;
    }
  }
  return has_discarded;
}

bool holds_bytes(const Descriptor& pipe) {
  pollfd source{pipe.get(), POLLIN, 0};
  return TEMP_FAILURE_RETRY(::poll(&source, 1, 0)) > 0 && (source.revents & POLLIN) != 0;
}

bool interactor_replies_first(Job& job) {
  std::array<pollfd, 2> sides{
      {{job.tools.completion_descriptor(), POLLIN, 0}, {job.submission.completion_descriptor(), POLLIN, 0}}};
  TEMP_FAILURE_RETRY(::poll(sides.data(), sides.size(), -1));
  return sides[0].revents != 0;
}

/// Runs both at once, with each one's output piped to the other's input. If the interactor ends first and
/// `is_final` holds for its run, the submission is stopped.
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
      discard_while_running(job.submission, to_interactor.read_end);
      result.submission = job.submission.finish();
    } else {
      result.submission = job.submission.finish();
      result.left_input_unread = discard_while_running(job.tools, to_submission.read_end);
      result.interactor = job.tools.finish();
    }
    result.left_input_unread |= holds_bytes(to_submission.read_end);
  } catch (...) {
    job.tools.abandon();
    job.submission.abandon();
    throw;
  }
  return result;
}

/// A talk with the problem's interactor, which alone reads the test's input.
class InteractorMethod : public RunMethod {
 public:
  bool may_stay() const override { return false; }

  Pass run(const StepContext& context, const RunRequest& given, const Limits& limits) const override {
    const OutputRules& rules = *context.step().rules;
    const Checker& interactor = rules.interactor.value();
    RunRequest partner = context.programs.request_for(context.job, interactor.command, "interactor");
    hand_to_checker(partner, interactor, context.data.input, context.data.answer(), {}, context.feedback);
    const auto read = [&](const RunResult& run) {
      return ruling_of(context, interactor, "interactor", partner, run);
    };
    const auto rejects = [&](const RunResult& run) { return is_rejection(read(run)); };
    RunRequest request = given;
    std::erase_if(request.files,
                  [&](const SandboxFile& file) { return file.name == context.problem().input_file; });
    partner.limits.wall += request.limits.wall + latest_overtime;
    Interaction both = interact(context.job, request, partner, rejects);
    if (both.submission.exceeded == Exceeded::Wall &&
        std::max(both.interactor.cpu, both.interactor.busy) > request.limits.wall / 4) {
      // The submission was waiting for an interactor that was slow or had no core, which is not its fault.
      read(both.interactor);
      request.limits.wall += partner.limits.cpu;
      partner.limits.wall += partner.limits.cpu;
      both = interact(context.job, request, partner, rejects);
    }
    Pass pass{.run = std::move(both.submission), .ruling = read(both.interactor)};
    if (both.interactor.ended_at < pass.run.ended_at && is_rejection(pass.ruling)) {
      pass.run.signal = 0;  // The judge stopped it.
      return pass;
    }
    pass.failure = failure_of_run(pass.run, limits, *context.language);
    if (pass.failure && pass.failure->cause == Cause::Idle) {
      // An interactor that forgot to flush sends its buffer when it exits.
      const bool spoke_late = both.left_input_unread && both.interactor.ended_at > pass.run.ended_at;
      pass.failure->message = spoke_late ? cause::idle_with_unread_input : cause::idle_for_interactor;
    }
    if (!pass.failure && pass.ruling.accepted && rules.checker) {
      if (const Blob* written = both.interactor.file(checked_output_file)) pass.output = *written;
      pass.ruling =
          check_output({context.programs, context.job, context.data}, context.data.answer(), pass.output);
    }
    return pass;
  }
};

}  // namespace

const RunMethod& method_of(const Step& step) {
  static const RunMethod plain;
  static const InteractorMethod interactive;
  if (step.method) return *step.method;
  return step.rules->interactor ? interactive : plain;
}

}  // namespace judge
