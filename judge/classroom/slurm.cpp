#include "classroom/slurm.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/process.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "classroom/results_folder.hpp"
#include "report/json/results.hpp"

namespace judge {
namespace {

// Slurm is shared, so it is queried less and less often. Its controller may also be unreachable for a while.
constexpr Duration first_pause = 500ms;
constexpr Duration longest_pause = 15s;
constexpr int most_failed_queries = 8;

ToolOutput run_slurm_tool(std::string_view name, const std::vector<std::string>& arguments) {
  const auto found = find_on_path(name);
  if (found.empty()) {
    throw JudgeError(
        fmt::format("--slurm needs {}, which is not on PATH; run this on the cluster's login node", name));
  }
  return run_tool(found.front(), arguments, fs::current_path());
}

/// The clusters that the options or the environment send a job to, or empty for the default.
std::string clusters_asked_for(const std::vector<std::string>& options) {
  std::string clusters = environment_value("SBATCH_CLUSTERS").value_or("");
  for (auto option = options.begin(); option != options.end(); ++option) {
    const std::string name =
        option->starts_with("--") ? option->substr(0, option->find('=')) : option->substr(0, 2);
    if (name != "-M" && name != "--clusters" && name != "--cluster") continue;
    const std::string attached = option->substr(name.size() + (option->starts_with(name + "=") ? 1 : 0));
    clusters = trim(attached.empty() && option + 1 != options.end() ? *(option + 1) : attached);
  }
  return clusters;
}

/// squeue takes filters, such as the states and partitions to show, from variables that would hide the job.
void drop_squeue_settings() {
  std::vector<std::string> names;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view name = split(*variable, '=').front();
    if (name.starts_with("SQUEUE_")) names.emplace_back(name);
  }
  for (const auto& name : names) ::unsetenv(name.c_str());
}

class SlurmArray {
 public:
  explicit SlurmArray(const SlurmRequest& request)
      : request_(request),
        folder_(fs::absolute(request.folder).lexically_normal()),
        job_name_("judge-" + digest_of(fs::weakly_canonical(folder_).string()).substr(0, 12)) {}

  std::vector<ShardFile> run() {
    drop_squeue_settings();
    if (is_queued()) {
      request_.on_news("waiting for the job array of an earlier run, " + job_name_);
      wait();
    }
    std::vector<std::size_t> due;
    for (std::size_t index = 1; index <= request_.shard_count; ++index) {
      if (request_.fresh || !is_done(index)) due.push_back(index);
    }
    if (!due.empty()) {
      submit(due);
      wait();
    }
    return collect();
  }

 private:
  fs::path result_file(std::size_t index) const {
    return folder_ / std::to_string(index) / results_file_name;
  }

  std::optional<ShardFile> stored_shard(std::size_t index) const {
    const auto text = try_read_file(result_file(index));
    if (!text) return std::nullopt;
    ShardFile file{display_path(result_file(index))};
    try {
      file.result = parse_class_json(*text, file.name);
    } catch (const InputError&) {
      return std::nullopt;
    }
    const auto& shard = file.result.shard;
    const bool fits = shard && shard->index == index && shard->count == request_.shard_count &&
                      file.result.class_digest == request_.class_digest &&
                      same_problems(file.result.problems, request_.problems);
    return fits ? std::optional(std::move(file)) : std::nullopt;
  }

  /// A shard with a JE is graded again, as it would be on one machine.
  bool is_done(std::size_t index) const {
    const auto shard = stored_shard(index);
    return shard && std::ranges::none_of(shard->result.students, has_judge_error);
  }

  std::string script() const {
    return fmt::format(
        "#!/bin/sh\ncd {} || exit 3\nexec {} --jobs \"${{SLURM_CPUS_PER_TASK:-1}}\" "
        "--shard \"$SLURM_ARRAY_TASK_ID/{}\" --out {}/\"$SLURM_ARRAY_TASK_ID\"\n",
        shell_quote(fs::current_path().string()), shell_words(request_.command), request_.shard_count,
        shell_quote(folder_.string()));
  }

  void submit(const std::vector<std::size_t>& due) const {
    for (const std::size_t index : due) fs::remove(result_file(index));
    write_file(folder_ / "job.sh", script());
    write_file(folder_ / "cluster", clusters_asked_for(request_.sbatch_options));
    std::vector<std::string> arguments = request_.sbatch_options;
    arguments.insert(
        arguments.end(),
        {"--parsable", "--job-name=" + job_name_, fmt::format("--array={}", fmt::join(due, ",")),
         "--output=" + replace_all(folder_.string(), "%", "%%") + "/%a.log", (folder_ / "job.sh").string()});
    const ToolOutput output = run_slurm_tool("sbatch", arguments);
    if (!output.succeeded) throw JudgeError(fmt::format("sbatch refused the job: {}", trim(output.err)));
    // sbatch answers `job;cluster`. The cluster is stored, since the next run may be given other options.
    const auto answer = split(trim(output.out), ';');
    write_file(folder_ / "cluster", answer.size() > 1 ? answer.back() : "");
    request_.on_news(
        fmt::format("submitted {} of {} as job {}; if this is interrupted, the job goes on and the same "
                    "command picks it up",
                    due.size(), plural(request_.shard_count, "shard"), answer.front()));
  }

  /// Finds the job by a name derived from the output folder, so there is no stored job id to lose or go
  /// stale.
  bool is_queued(int tries = 1) const {
    std::vector<std::string> arguments{"--noheader", "--all", "--me", "--name=" + job_name_, "--format=%i"};
    const std::string clusters =
        try_read_file(folder_ / "cluster").value_or(clusters_asked_for(request_.sbatch_options));
    if (!clusters.empty()) arguments.push_back("--clusters=" + clusters);
    // With --clusters, squeue prints a line that names each cluster even if it has no job.
    const auto is_job = [](std::string_view line) {
      return !trim(line).empty() && is_digit(trim(line).front());
    };
    for (;; std::this_thread::sleep_for(longest_pause)) {
      const ToolOutput output = run_slurm_tool("squeue", arguments);
      if (output.succeeded) return std::ranges::any_of(split_lines(output.out), is_job);
      if (--tries == 0) throw JudgeError(fmt::format("squeue failed: {}", trim(output.err)));
    }
  }

  void wait() const {
    for (Duration pause = first_pause; is_queued(most_failed_queries);
         pause = std::min(scaled(pause, 1.2), longest_pause)) {
      std::size_t done = 0;
      for (std::size_t index = 1; index <= request_.shard_count; ++index) {
        done += fs::exists(result_file(index)) ? 1 : 0;
      }
      request_.on_progress("grading shards on Slurm", done, request_.shard_count);
      std::this_thread::sleep_for(pause);
    }
  }

  std::vector<ShardFile> collect() const {
    std::vector<ShardFile> shards;
    std::vector<std::size_t> missing;
    for (std::size_t index = 1; index <= request_.shard_count; ++index) {
      if (auto shard = stored_shard(index)) {
        shards.push_back(std::move(*shard));
      } else {
        missing.push_back(index);
      }
    }
    if (missing.empty()) return shards;
    throw JudgeError(
        fmt::format("{} of {} did not finish ({}); see {}. The same command grades only what is missing",
                    missing.size(), plural(request_.shard_count, "shard"), fmt::join(missing, ", "),
                    display_path(folder_ / fmt::format("{}.log", missing.front()))));
  }

  const SlurmRequest& request_;
  fs::path folder_;
  std::string job_name_;
};

}  // namespace

std::vector<ShardFile> grade_on_slurm(const SlurmRequest& request) { return SlurmArray(request).run(); }

}  // namespace judge
