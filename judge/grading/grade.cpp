#include "grading/grade.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "base/crash_scope.hpp"
#include "grading/doubts.hpp"
#include "grading/judging.hpp"

namespace judge {
namespace {

/// Every job takes, in this order: a preparation; the next test of the submission that its sandbox already
/// holds; a new submission; a test of any other. So compiling and running overlap, and no core waits at the
/// end.
class Scheduler {
 public:
  Scheduler(Engine& engine, const std::vector<Task>& tasks, const GradeOptions& options)
      : engine_(engine), options_(options) {
    graded_.results.resize(tasks.size());
    std::map<std::pair<const Problem*, std::string>, Entry*> by_content;
    for (std::size_t task = 0; task < tasks.size(); ++task) {
      const auto [problem, submission] = tasks[task];
      Entry*& entry = by_content[{problem, submission->digest()}];
      if (entry == nullptr) entry = &entries_.emplace_back(test_set(*problem), *submission, options.fresh);
      entry->tasks.push_back(task);
    }
    queue_entries();
  }

  Graded run() {
    engine_.for_each(engine_.job_count(), [&](Job& job, std::size_t) { work(job); });
    for (auto& [problem, tests] : test_sets_) {
      if (!options_.on_test_data || tests.wait_for_fault()) continue;
      for (std::size_t i = 0; i < problem->tests.size(); ++i) options_.on_test_data(*problem, tests.data(i));
    }
    return std::move(graded_);
  }

 private:
  struct Entry {
    Entry(TestSet& tests, const Program& submission, bool fresh)
        : judging(tests, submission, fresh), problem(&tests.programs().problem()) {}

    Judging judging;
    const Problem* problem;
    std::vector<std::size_t> tasks;
  };

  using Lock = std::unique_lock<std::mutex>;

  TestSet& test_set(const Problem& problem) {
    const auto [set, is_new] = test_sets_.try_emplace(&problem, engine_, problem);
    if (is_new) {
      for (auto& preparation : set->second.preparations()) preparations_.push_back(std::move(preparation));
    }
    return set->second;
  }

  void queue_entries() {
    std::vector<const BuildPlan*> plans;
    for (auto& entry : entries_) {
      waiting_.push_back(&entry);
      std::ranges::copy(entry.judging.plans(), std::back_inserter(plans));
    }
    std::vector<RunnerWork> headers;
    try {
      const CrashScope scope("choosing headers to precompile");
      headers = engine_.toolchain().expect(engine_.first_job().tools, plans, options_.expects_edits);
    } catch (const std::exception&) {
      headers.clear();  // The builds go without, and each reports its own fault.
    }
    for (auto work = headers.rbegin(); work != headers.rend(); ++work) {
      preparations_.emplace_front([make = *work](Job& job) { make(job.tools); });
    }
    preparation_count_ = preparations_.size();
    // The slowest to compile go first, so that the jobs end together. They go last if their precompiled
    // header is not made yet.
    const int order = headers.empty() ? -1 : 1;
    // A job that keeps to one problem can keep its started interpreter.
    std::ranges::stable_sort(waiting_, {}, [&](const Entry* entry) {
      return std::pair(order * entry->judging.build_cost(), std::string_view(entry->problem->id));
    });
  }

  void work(Job& job) {
    Lock lock(mutex_);
    while (!preparations_.empty()) prepare(job, lock);
    for (Entry* own = nullptr;;) {
      if (own != nullptr) run_tests(*own, job, lock);
      if (!waiting_.empty()) {
        own = begin_next(job, lock);
        continue;
      }
      changed_.wait(lock, [&] { return !claimable_.empty() || beginning_ == 0; });
      if (claimable_.empty()) return;
      own = claimable_.front();
    }
  }

  void prepare(Job& job, Lock& lock) {
    report("preparing tests", preparation_count_ - preparations_.size(), preparation_count_);
    const Preparation preparation = std::move(preparations_.front());
    preparations_.pop_front();
    lock.unlock();
    preparation(job);
    lock.lock();
  }

  /// Null if the submission has no test to run.
  Entry* begin_next(Job& job, Lock& lock) {
    Entry& entry = *waiting_.front();
    waiting_.pop_front();
    if (entries_.size() == 1) report("compiling", 0, 0);
    if (entries_.size() > 1) report("judging submissions", finished_, entries_.size());
    ++beginning_;
    lock.unlock();
    entry.judging.begin(job, options_.first_test);
    lock.lock();
    --beginning_;
    changed_.notify_all();
    if (entry.judging.is_complete()) {
      finish(entry, job, lock);
      return nullptr;
    }
    claimable_.push_back(&entry);
    return &entry;
  }

  void run_tests(Entry& entry, Job& job, Lock& lock) {
    while (const auto test = entry.judging.claim_test()) {
      lock.unlock();
      auto [result, reused] = entry.judging.run(job, *test);
      lock.lock();
      ++(reused ? graded_.tests_reused : graded_.tests_run);
      if (entries_.size() == 1) {
        report("running tests", graded_.tests_reused + graded_.tests_run, entry.problem->tests.size());
      }
      for (const std::size_t task : entry.tasks) {
        if (options_.on_test) options_.on_test(task, result);
      }
      entry.judging.record(*test, std::move(result));
      if (entry.judging.is_complete()) {
        std::erase(claimable_, &entry);
        return finish(entry, job, lock);
      }
    }
    std::erase(claimable_, &entry);
  }

  void finish(Entry& entry, Job& job, Lock& lock) {
    lock.unlock();
    const Result result = entry.judging.finish(job, options_.more_evidence);
    lock.lock();
    for (const std::size_t task : entry.tasks) graded_.results[task] = result;
    ++finished_;
    if (entries_.size() > 1) report("judging submissions", finished_, entries_.size());
  }

  void report(std::string_view activity, std::size_t done, std::size_t total) const {
    if (options_.on_progress) options_.on_progress(activity, done, total);
  }

  Engine& engine_;
  const GradeOptions& options_;
  std::map<const Problem*, TestSet> test_sets_;
  std::deque<Entry> entries_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Preparation> preparations_;
  std::size_t preparation_count_ = 0;
  std::deque<Entry*> waiting_;
  std::vector<Entry*> claimable_;
  std::size_t beginning_ = 0;
  std::size_t finished_ = 0;
  Graded graded_;
};

}  // namespace

Graded grade(Engine& engine, const std::vector<Task>& tasks, const GradeOptions& options) {
  Graded graded = Scheduler(engine, tasks, options).run();
  doubt_unreadable_tests(tasks, graded.results);
  return graded;
}

}  // namespace judge
