#include "diagnosis/growth.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "diagnosis/rerun.hpp"
#include "diagnosis/wording.hpp"
#include "grading/inputs.hpp"

namespace judge {
namespace {

constexpr Duration measurable = 8ms;  ///< Beyond the time that it takes to start.
constexpr Duration longest_timing = 1s;

/// Differences that are small, or small beside the time that a runtime takes to start, are noise.
double growth_factor(const GrowthTimes& times) {
  const Duration noise = std::max<Duration>(2ms, times.start / 2);
  return milliseconds(std::max(times.larger - times.start, noise)) /
         milliseconds(std::max(times.smaller - times.start, noise));
}

class GrowthMeter {
 public:
  GrowthMeter(const FailedRun& failed, const Executable& submission)
      : failed_(failed), problem_(failed.programs.problem()), submission_(submission) {}

  std::optional<Growth> measure() const {
    const Deadline own_deadline(failed_.deadline.left() / 2);
    const std::int64_t largest = problem_.stress->largest;
    std::int64_t size = problem_.stress->smallest;
    const auto start = time(submission_, size);
    if (!start || *start >= longest_timing) return std::nullopt;
    // Small steps keep a steep rise within the time. They come down from the largest size, so as to end on
    // it.
    std::vector<std::int64_t> sizes;
    for (std::int64_t step = largest; step > size; step /= 2) sizes.insert(sizes.begin(), step);
    for (std::size_t index = 0; index + 1 < sizes.size() && !own_deadline.has_passed(); ++index) {
      const auto smaller = time(submission_, sizes[index]);
      if (!smaller || *smaller >= longest_timing) return std::nullopt;
      // A runtime's start varies by a good part of its length.
      if (*smaller - *start < std::max(measurable, *start / 2)) continue;
      size = sizes[std::min(index + (*smaller - *start < longest_timing / 12 ? 2 : 1), sizes.size() - 1)];
      return compared({sizes[index], size, {*start, *smaller}});
    }
    return std::nullopt;
  }

 private:
  std::optional<Growth> compared(Growth growth) const {
    const Executable& reference = failed_.programs.executable(failed_.job, *problem_.reference, "reference");
    const auto larger = time(submission_, growth.larger_size);
    const auto times = std::array{time(reference, problem_.stress->smallest),
                                  time(reference, growth.smaller_size), time(reference, growth.larger_size)};
    if (!larger || !times[0] || !times[1] || !times[2]) return std::nullopt;
    growth.submission.larger = *larger;
    growth.was_stopped = *larger >= longest_timing;
    growth.reference = {*times[0], *times[1], *times[2]};
    return growth;
  }

  /// Nothing if the program crashes. The answer is not checked, and the run is stopped at `longest_timing`.
  std::optional<Duration> time(const Executable& executable, std::int64_t size) const {
    const Command generator = problem_.stress->command(size, problem_.seed);
    const TestData data{.input = generate_input(failed_.programs, failed_.job, generator, Reuse::Yes)};
    RunRequest request = test_request(failed_.programs, executable, data);
    request.limits.cpu = longest_timing;
    request.limits.wall = 2 * longest_timing;
    request.limits.overtime = OvertimeFor::Nothing;
    Runner& runner = &executable == &submission_ ? failed_.job.submission : failed_.job.tools;
    const RunResult run = runner.run(request);
    if (run.exceeded == Exceeded::Cpu) return longest_timing;
    return run.succeeded() ? std::optional(run.cpu) : std::nullopt;
  }

  const FailedRun& failed_;
  const Problem& problem_;
  const Executable& submission_;
};

}  // namespace

Message growth_message(const Growth& growth) {
  const double sizes = static_cast<double>(growth.larger_size) / static_cast<double>(growth.smaller_size);
  const double own = growth_factor(growth.submission);
  const bool is_clear = own >= std::pow(sizes, 1.5) && own >= 2 * growth_factor(growth.reference) &&
                        growth.submission.larger >= 5 * growth.reference.larger;
  if (!is_clear) return {};
  return {finding::steep_growth,
          {{"smaller_size", growth.smaller_size},
           {"larger_size", growth.larger_size},
           {"smaller", format_duration(growth.submission.smaller)},
           {"larger", (growth.was_stopped ? "over " : "") + format_duration(growth.submission.larger)},
           {"reference_smaller", format_duration(growth.reference.smaller)},
           {"reference_larger", format_duration(growth.reference.larger)}}};
}

std::optional<Growth> measure_growth(const FailedRun& failed) {
  const Problem& problem = failed.programs.problem();
  if (!problem.stress || !problem.reference || is_interactive(*problem.default_step.rules) ||
      failed.data.step(problem).build) {
    return std::nullopt;
  }
  const Build build = rebuild(failed).build;
  return build.executable ? GrowthMeter(failed, *build.executable).measure() : std::nullopt;
}

}  // namespace judge
