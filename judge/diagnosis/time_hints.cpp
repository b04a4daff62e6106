#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "diagnosis/code_scanner.hpp"
#include "diagnosis/growth.hpp"
#include "diagnosis/locate.hpp"
#include "diagnosis/profile.hpp"

namespace judge {
namespace {

RegionsByFile regions_of(const Program& submission, const StudentCode& code) {
  RegionsByFile regions;
  for (const auto& file : submission.files) {
    regions[file.name] = find_regions(decode_text(file.content.view()), code.family());
  }
  return regions;
}

bool has_endless_loop(const RegionsByFile& regions) {
  return std::ranges::any_of(regions, [](const auto& file) {
    return std::ranges::any_of(file.second,
                               [](const Region& region) { return region.unchanged.has_value(); });
  });
}

/// Whether the same state must lead to the same future. A clock, chance or another thread may intervene.
bool depends_only_on_its_state(const FailedRun& failed, const StudentCode& code) {
  const Step& step = failed.data.step(failed.programs.problem());
  if (is_interactive(*step.rules) || step.permissions.starts_processes) return false;
  return std::ranges::none_of(code.code_lines(), [](const CodeLine& line) {
    return has_text(to_lower(line.code), "thread") ||
           has_any_word(line.code, {"time", "datetime", "clock", "clock_gettime", "gettimeofday", "chrono",
                                    "now", "random", "random_device", "secrets", "os", "signal", "sigaction",
                                    "async", "open", "fopen", "ifstream", "fstream"});
  });
}

std::string spot_in_words(const HotSpot& spot) {
  if (spot.region == nullptr) return "on this line";
  if (spot.region->is_loop()) {
    return spot.outer != nullptr
               ? fmt::format("in this loop, which runs inside the loop on line {}", spot.outer->first_line)
               : "in this loop";
  }
  return fmt::format("in {}{}", spot.region->function, spot.is_recursive ? ", which calls itself" : "");
}

std::string share_in_words(double share) {
  constexpr double nearly_all = 0.93;
  return share >= nearly_all ? "Nearly all" : fmt::format("About {}%", std::lround(share * 10) * 10);
}

Finding never_changes(const HotSpot& spot, const StudentCode& code) {
  std::vector<std::string> names = spot.region->unchanged.value_or(std::vector<std::string>());
  if (names.empty()) {
    return code.finding(
        "The program is stuck in this loop: its condition is always true, and nothing in it "
        "leaves it.",
        spot.place);
  }
  const std::string last = names.back();
  names.pop_back();
  return code.finding(
      fmt::format(
          "The program is stuck in this loop: nothing in it changes {}{}, so its condition stays true.",
          names.empty() ? "" : join(names, ", ") + " or ", last),
      spot.place);
}

/// Optimising can fold a loop into one jump, and give that the line of some closing brace.
std::optional<HotSpot> credible(std::optional<HotSpot> spot, const StudentCode& code) {
  const bool is_bare = spot && spot->region == nullptr &&
                       code.line_at(spot->place).find_first_not_of("{}; \t\r") == std::string_view::npos;
  return is_bare ? std::nullopt : spot;
}

Finding goes_in_circles(const FailedRun& failed, const WatchedRun& watched, const RegionsByFile& regions,
                        const StudentCode& code) {
  if (watched.repeat && !watched.repeat->frames.empty()) {
    return code.finding(
        "The program is stuck in this loop: it came back here with every variable as it was before.",
        watched.repeat->frames[0]);
  }
  const std::string words = "The program is stuck: it came back to the same point with the same values.";
  // The watcher compares states that are at least this many samples apart.
  constexpr std::size_t in_circle = 20;
  const auto last = std::span(watched.samples).last(std::min(in_circle, watched.samples.size()));
  auto spot = hot_spot(last, regions);
  if (!spot || spot->region == nullptr || !spot->region->is_loop()) {
    const WatchedRun plain =
        watch_time(failed, code, {.cpu = 200ms, .discards_output = true, .is_unoptimised = true});
    spot = plain.test.run.exceeded == Exceeded::Cpu ? hot_spot(plain.samples, regions) : std::nullopt;
  }
  if (!spot) return {.message = words};
  return code.finding(fmt::format("{} It spends its time {}.", words, spot_in_words(*spot)), spot->place);
}

/// What came of giving the program more time.
std::string ending_in_words(const TestRun& longer, Duration allowed, Duration limit) {
  if (longer.run.succeeded()) {
    return fmt::format("The program is slow, but not stuck: given more time, it ended after {}{}.",
                       format_duration(longer.run.cpu),
                       longer.result.verdict == Verdict::AC ? " with the right answer" : "");
  }
  if (longer.run.exceeded != Exceeded::Cpu || allowed <= limit) return "";
  return fmt::format("Given {}, the program still did not end.", format_duration(allowed));
}

class TimeSearch {
 public:
  TimeSearch(const FailedRun& failed, const StudentCode& code)
      : failed_(failed),
        code_(code),
        regions_(regions_of(failed.submission, code)),
        seeks_repeats_(depends_only_on_its_state(failed, code)) {}

  /// A short run is enough to catch most programs in a loop that cannot end.
  Hint glance() const {
    const bool floods = failed_.result.verdict == Verdict::OLE;
    if (!floods && !has_endless_loop(regions_)) return {};
    const Duration cpu = code_.family() == Family::Java ? 700ms : 300ms;
    const WatchedRun watched = watch_time(failed_, code_, {cpu, true, seeks_repeats_});
    if (Hint hint = stuck(watched)) return hint;
    const auto spot = credible(hot_spot(watched.samples, regions_), code_);
    if (!floods || !spot || watched.test.run.exceeded != Exceeded::Cpu) return {};
    return {{code_.finding(
        fmt::format("Run again with no limit on its output, the program had not ended after {}. "
                    "{} of that time went {}.",
                    format_duration(cpu), share_in_words(spot->share), spot_in_words(*spot)),
        spot->place)}};
  }

  Hint longer_look() const {
    const Build build = failed_.build();
    const Duration limit = build.executable ? time_limit(failed_.programs, *build.executable->language) : 1s;
    const Duration allowed = std::chrono::floor<std::chrono::duration<int, std::deci>>(
        std::min<Duration>({scaled(limit, 2.5), 2500ms, failed_.deadline.left() / 2}));
    if (allowed == Duration()) throw OutOfTime();
    const WatchedRun watched = watch_time(failed_, code_, {allowed, false, seeks_repeats_});
    if (Hint hint = stuck(watched)) return hint;
    const RunResult& run = watched.test.run;
    // If it is quick this time, this is not the run that was judged.
    if (run.exceeded != Exceeded::Cpu && run.cpu < scaled(std::min(limit, allowed), 0.8)) return {};
    const std::string ending = ending_in_words(watched.test, allowed, limit);
    Hint hint;
    if (const auto spot = credible(hot_spot(watched.samples, regions_), code_)) {
      const std::string time =
          ending.empty() ? "the first " + format_duration(std::min(run.cpu, allowed)) : "the time";
      const std::string words = fmt::format("{} of {} went {}. {}", share_in_words(spot->share), time,
                                            spot_in_words(*spot), ending);
      hint.findings.push_back(code_.finding(std::string(trim(words)), spot->place));
    } else if (run.succeeded()) {
      hint.findings.push_back({ending});
    }
    return hint;
  }

 private:
  Hint stuck(const WatchedRun& watched) const {
    const RunResult& run = watched.test.run;
    const bool was_stopped =
        watched.repeat || run.exceeded == Exceeded::Cpu || run.exceeded == Exceeded::Memory;
    const auto spot = was_stopped ? stuck_loop(watched.samples, regions_) : std::nullopt;
    if (spot) return {{never_changes(*spot, code_)}};
    return watched.repeat ? Hint{{goes_in_circles(failed_, watched, regions_, code_)}} : Hint();
  }

  const FailedRun& failed_;
  const StudentCode& code_;
  RegionsByFile regions_;
  bool seeks_repeats_;
};

}  // namespace

Hint time_hint(const FailedRun& failed, const StudentCode& code) {
  const Verdict verdict = failed.result.verdict;
  const bool may_not_end = verdict == Verdict::TLE || verdict == Verdict::OLE || verdict == Verdict::MLE;
  if (!may_not_end || failed.result.cause != Cause::None || !has_detailed_hints(code.family())) return {};
  const TimeSearch search(failed, code);
  if (Hint hint = search.glance(); hint || verdict != Verdict::TLE) return hint;
  return search.longer_look();
}

Hint growth_hint(const FailedRun& failed, const StudentCode& /*code*/) {
  const bool is_stuck = std::ranges::any_of(failed.known.findings, [](const Finding& found) {
    return found.message.text.starts_with("The program is stuck");
  });
  if (failed.result.verdict != Verdict::TLE || failed.result.cause != Cause::None || is_stuck) return {};
  const auto growth = measure_growth(failed);
  const std::string words = growth ? growth_in_words(*growth) : "";
  return words.empty() ? Hint() : Hint{{{.message = words}}};
}

}  // namespace judge
