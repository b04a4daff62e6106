#include "grading/engine.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>

#include <atomic>
#include <thread>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "grading/run_failure.hpp"

namespace judge {
namespace {

Isolation choose_isolation(std::optional<Isolation> wanted, std::vector<fs::path> secrets,
                           const Cache& cache) {
  secrets.push_back(cache.private_folder());
  if (wanted == Isolation::None) return Isolation::None;
  std::string faults;
  for (const auto isolation : real_isolations) {
    if (wanted && wanted != isolation) continue;
    const auto fault = isolation_fault(isolation, secrets);
    if (!fault) return isolation;
    faults += fmt::format("\n  {}: {}", isolation_name(isolation), *fault);
  }
  throw JudgeError(fmt::format(
      "{} here, so nothing was run:{}\nThe judge needs unprivileged user namespaces, or Landlock, or root "
      "and a course that is closed to other users; `judge doctor` says how to get one. For code that you "
      "trust, use --isolation none.",
      wanted ? "that isolation does not work" : "no isolation works", faults));
}

int choose_job_count(const EngineOptions& options) {
  constexpr Bytes runtime_allowance = 128 * MiB;
  constexpr Bytes usual_compiler = 512 * MiB;
  const Bytes each = std::max(options.largest_memory_limit + runtime_allowance, usual_compiler);
  const auto fitting = static_cast<int>(std::clamp<Bytes>(available_memory() / each, 1, 4096));
  if (options.jobs > fitting) {
    options.warn(
        fmt::format("running {} instead of {}: memory allows no more", plural(fitting, "job"), options.jobs));
  }
  return std::min(options.jobs > 0 ? options.jobs : available_cores(), fitting);
}

rlimit own_limit(__rlimit_resource resource) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  return limit;
}

std::string describe_machine(Isolation isolation) {
  utsname system{};
  ::uname(&system);
  Hasher hasher;
  hasher.add(judge_identity()).add(isolation_name(isolation)).add(system.release).add(processor_name());
  hasher.add(try_read_file("/etc/machine-id").value_or(system.nodename));
  for (const auto resource : {RLIMIT_STACK, RLIMIT_AS, RLIMIT_FSIZE}) {
    hasher.add(own_limit(resource).rlim_max);
  }
  return hasher.digest();
}

NewRunner runner_maker(const EngineOptions& options, Isolation isolation, const Cache& cache) {
  SandboxOptions sandbox{isolation, options.secrets};
  sandbox.secrets.push_back(cache.folder());
  return [make = options.make_runner, sandbox] { return make(sandbox); };
}

/// Each job holds a dozen descriptors, and many machines have more cores than the usual 1,024 allow for.
void allow_many_descriptors() {
  rlimit limit = own_limit(RLIMIT_NOFILE);
  limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 16384));
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

Engine::Engine(Course course, const EngineOptions& options)
    : course_(std::move(course)),
      cache_(default_cache_folder(), options.warn),
      isolation_(choose_isolation(options.isolation, options.secrets, cache_)),
      machine_(describe_machine(isolation_)),
      new_runner_(runner_maker(options, isolation_, cache_)),
      toolchain_(course_, cache_, isolation_, machine_, options.rebuilds, new_runner_) {
  if (const auto stack = own_limit(RLIMIT_STACK).rlim_max; stack < options.largest_memory_limit) {
    options.warn(fmt::format("`ulimit -s` has capped the stack at {}, so deep recursion will crash",
                             format_size(stack)));
  }
  allow_many_descriptors();
  if (isolation_ == Isolation::User) ::umask(077);  // Results that are yet to be written must be closed too.
  const auto new_runner = [&]() -> Runner& { return *runners_.emplace_back(new_runner_()); };
  for (int count = choose_job_count(options); count > 0; --count) {
    jobs_.push_back({new_runner(), new_runner()});
  }
}

void Engine::self_test(Job& job, const Language& language) {
  const RunRequest request = toolchain_.self_test_request(job.tools, language);
  const RunResult run = job.submission.run(request);
  if (run.succeeded() && trim(run.output.view()) == "5") return;
  throw JudgeError(
      fmt::format("even a correct {} program fails here: it {}", language.name,
                  run.succeeded() ? "prints a wrong sum" : describe_tool_failure(run, request.limits)));
}

void Engine::require_working(Job& job, const Language& language) {
  if (language.self_test.empty()) return;
  working_languages_.get(language.id, [&] {
    const std::string key =
        Hasher().add(machine_).add(toolchain_.self_test(job.tools, language).files->key).digest();
    if (cache_.has(key)) return true;
    self_test(job, language);
    cache_.put(key, "");
    return true;
  });
}

void Engine::for_each(std::size_t count, const std::function<void(Job&, std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::size_t failed_index = count;
  std::exception_ptr failure;
  const auto serve = [&](Job* job) {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        work(*job, index);
      } catch (...) {
        next = count;
        const std::lock_guard lock(mutex);
        if (index > failed_index) return;
        failed_index = index;
        failure = std::current_exception();
      }
    }
  };
  {
    std::vector<std::jthread> threads;
    for (std::size_t job = 1; job < std::min(count, jobs_.size()); ++job) {
      threads.emplace_back(serve, &jobs_[job]);
    }
    serve(&jobs_.front());
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace judge
