#include "diagnosis/watch.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

using Fields = std::vector<std::string_view>;

constexpr std::size_t fields_before_frames = 3;

std::vector<Fields> watcher_reports(std::string_view errors) {
  std::vector<Fields> reports;
  // A run that is stopped may leave half a line.
  for (const auto line : split_lines(errors.substr(0, errors.rfind('\n') + 1))) {
    if (!line.starts_with("judge-watch\t")) continue;
    if (Fields fields = split(line, '\t'); fields.size() >= fields_before_frames) {
      reports.push_back(std::move(fields));
    }
  }
  return reports;
}

/// Turns the places that a watcher reports into the student's own.
class OwnPlaces {
 public:
  OwnPlaces(StudentCode code, const std::map<std::string, std::string>& original_names)
      : code_(std::move(code)) {
    code_.add_names(original_names);
    for (const auto& [name, original] : original_names) renamed_.push_back(fs::path(name).filename());
  }

  /// Adds nothing for a place in a library, a provided file or a driver.
  void add(const CodePlace& place, Sighting& sighting) {
    const auto [known, is_new] = known_.try_emplace({place.path, place.line});
    if (is_new && !trim(code_.line_at(place)).empty()) {
      const std::string file = code_.file_of(place);
      // A driver's file would pass for the student's only one under another name.
      const std::string name = fs::path(place.path).filename();
      if (name == fs::path(file).filename() || contains(renamed_, name)) known->second = {file, place.line};
    }
    if (const auto& own = known->second) sighting.frames.push_back(*own);
  }

 private:
  StudentCode code_;
  std::vector<std::string> renamed_;  ///< The names that the build gave to files of the student's.
  std::map<std::pair<std::string, int>, std::optional<CodePlace>> known_;
};

WatchedRun run_watched(const FailedRun& failed, const StudentCode& code, WatchFor purpose, Duration cpu,
                       std::vector<std::string> settings) {
  const DiagnosisSupport& support = code.support();
  Instrument watcher = support.watcher(purpose);
  watcher.environment = std::move(settings);
  watcher.reads_own_proc = true;
  watcher.cpu = cpu;
  watcher.allows_overtime = false;
  watcher.memory_factor = 1.5;
  watcher.more_memory = 32 * MiB;
  Rerun again = rerun(failed, watcher);
  if (!again.build.executable) {
    throw JudgeError("the build with a watcher failed: " + again.build.failure.text);
  }

  WatchedRun watched{std::move(again.test)};
  const auto reports = watcher_reports(watched.test.run.whole_errors.view());
  PlacesByAddress resolved;
  if (support.places_of != nullptr) {
    std::set<std::string_view> addresses;
    for (const Fields& fields : reports) {
      addresses.insert(fields.begin() + fields_before_frames, fields.end());
    }
    resolved = support.places_of(addresses, *again.build.executable, failed.job.tools);
  }
  OwnPlaces own(code, again.original_names);
  for (const Fields& fields : reports) {
    Sighting sighting{.weight = parse_number<unsigned>(fields[2]).value_or(0) * 1.0};
    for (const auto field : std::span(fields).subspan(fields_before_frames)) {
      if (const auto places = resolved.find(field); places != resolved.end()) {
        for (const CodePlace& place : places->second) own.add(place, sighting);
      } else if (const auto place = parse_place(field)) {
        own.add(*place, sighting);
      }
    }
    if (fields[1] == "printed") watched.printed = sighting;
    if (fields[1] == "repeats") watched.repeat = sighting;
    if (fields[1] == "sample") watched.samples.push_back(std::move(sighting));
  }
  return watched;
}

}  // namespace

WatchedRun watch_output(const FailedRun& failed, const StudentCode& code, std::size_t byte) {
  return run_watched(failed, code, WatchFor::Output, std::min<Duration>(2s, 1s + 5 * failed.result.cpu),
                     {fmt::format("JUDGE_WATCH_BYTE={}", byte)});
}

WatchedRun watch_time(const FailedRun& failed, const StudentCode& code, const TimeWatch& watch) {
  std::vector<std::string> settings{"JUDGE_WATCH_TIME=1"};
  if (watch.discards_output) settings.emplace_back("JUDGE_WATCH_DISCARD=1");
  if (watch.seeks_repeats) settings.emplace_back("JUDGE_WATCH_REPEATS=1");
  return run_watched(failed, code, watch.is_unoptimised ? WatchFor::TimeUnoptimised : WatchFor::Time,
                     watch.cpu, std::move(settings));
}

}  // namespace judge
