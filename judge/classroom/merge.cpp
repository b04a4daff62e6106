#include "classroom/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

Shard shard_of(const ShardFile& file) {
  if (!file.result.shard) {
    throw InputError(file.name +
                     " holds a whole class, not a shard; shards come from `judge grade --shard I/N`");
  }
  return *file.result.shard;
}

void check_fit(const ShardFile& first, const ShardFile& other) {
  const auto refuse = [&](std::string_view cause) {
    throw InputError(fmt::format("{} and {} do not belong together: {}", first.name, other.name, cause));
  };
  if (shard_of(first).count != shard_of(other).count) {
    refuse(fmt::format("one is of {} shards, the other of {}", shard_of(first).count, shard_of(other).count));
  }
  if (!same_problems(first.result.problems, other.result.problems)) {
    refuse("they were graded on different problems, or on different versions of one");
  }
  if (first.result.class_digest != other.result.class_digest) {
    refuse("the hand-ins, the roster, the policy, the options or the judge's version differed");
  }
}

void check_complete(const std::vector<ShardFile>& shards) {
  constexpr std::size_t most_named = 10;
  const std::size_t count = shard_of(shards.front()).count;
  std::map<std::size_t, const ShardFile*> present;
  for (const auto& file : shards) {
    check_fit(shards.front(), file);
    const auto [earlier, is_new] = present.emplace(shard_of(file).index, &file);
    if (!is_new) {
      throw InputError(fmt::format("shard {}/{} is repeated: in {} and in {}", earlier->first, count,
                                   earlier->second->name, file.name));
    }
  }
  std::vector<std::string> missing;
  for (std::size_t index = 1; index <= count && missing.size() < most_named; ++index) {
    if (!present.contains(index)) missing.push_back(fmt::format("{}/{}", index, count));
  }
  if (missing.empty()) return;
  throw InputError(fmt::format("{} missing: {}{}", plural(count - present.size(), "shard"),
                               join(missing, ", "), count - present.size() > most_named ? ", ..." : ""));
}

}  // namespace

bool same_problems(const std::vector<ProblemSummary>& a, const std::vector<ProblemSummary>& b) {
  return std::ranges::equal(a, b, {}, &ProblemSummary::digest, &ProblemSummary::digest);
}

ClassResult merge_shards(std::vector<ShardFile> shards) {
  check_complete(shards);
  std::ranges::sort(shards, {}, [](const ShardFile& file) { return shard_of(file).index; });
  // Students were assigned to the shards in turn, so taking one from each shard in turn restores their order.
  std::size_t rounds = 0;
  for (const auto& file : shards) rounds = std::max(rounds, file.result.students.size());
  std::vector<StudentResult> students;
  for (std::size_t round = 0; round < rounds; ++round) {
    for (auto& file : shards) {
      if (round < file.result.students.size()) students.push_back(std::move(file.result.students[round]));
    }
  }
  ClassResult whole = std::move(shards.front().result);
  whole.students = std::move(students);
  // A shard has no previews of a problem that none of its students attempted.
  for (const auto& file : std::span(shards).subspan(1)) {
    for (std::size_t i = 0; i < whole.problems.size(); ++i) {
      if (whole.problems[i].previews.empty()) whole.problems[i].previews = file.result.problems[i].previews;
    }
  }
  whole.shard.reset();
  whole.class_digest.clear();
  return whole;
}

}  // namespace judge
