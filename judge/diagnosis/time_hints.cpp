#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "diagnosis/growth.hpp"
#include "diagnosis/locate.hpp"
#include "diagnosis/profile.hpp"
#include "diagnosis/wording.hpp"

namespace judge {
namespace {

RegionsByFile regions_of(const Program& submission, const StudentCode& code) {
  RegionsByFile regions;
  for (const auto& file : submission.files) {
    regions[file.name] = find_regions(decode_text(file.content.view()), code.language());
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
  const Step& step = failed.step();
  if (is_interactive(*step.rules) || step.permissions.starts_processes) return false;
  return std::ranges::none_of(code.code_lines(), [&](const CodeLine& line) {
    return has_text(to_lower(line.code), "thread") || line.uses(code.support().outside_state_words);
  });
}

MessageValue spot_value(const HotSpot& spot) {
  if (spot.region == nullptr) return {"spot", finding::on_line};
  const std::string& function = spot.region->function;
  if (spot.region->is_loop()) {
    if (spot.outer == nullptr) return {"spot", finding::in_loop};
    return {"spot", fmt::format(finding::in_inner_loop, spot.outer->first_line)};
  }
  return {"spot", spot.is_recursive ? fmt::format(finding::in_recursion, function)
                                    : fmt::format(finding::in_function, function)};
}

MessageValue share_value(const HotSpot& spot) {
  constexpr double nearly_all = 0.93;
  return {"share", spot.share >= nearly_all ? "Nearly all"
                                            : fmt::format("About {}%", std::lround(spot.share * 10) * 10)};
}

Message never_changes(const Region& loop) {
  std::vector<std::string> names = loop.unchanged.value_or(std::vector<std::string>());
  if (names.empty()) return finding::always_true;
  const std::string last = names.back();
  names.pop_back();
  return {finding::never_changes, {{"variables", names.empty() ? last : join(names, ", ") + " or " + last}}};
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
    return code.finding(finding::loop_repeats, watched.repeat->frames[0]);
  }
  // The watcher compares states that are at least this many samples apart.
  constexpr std::size_t in_circle = 20;
  const auto last = std::span(watched.samples).last(std::min(in_circle, watched.samples.size()));
  auto spot = hot_spot(last, regions);
  if (!spot || spot->region == nullptr || !spot->region->is_loop()) {
    const WatchedRun plain =
        watch_time(failed, code, {.cpu = 200ms, .discards_output = true, .is_unoptimised = true});
    spot = plain.test.run.exceeded == Exceeded::Cpu ? hot_spot(plain.samples, regions) : std::nullopt;
  }
  const Message stuck(finding::state_repeats);
  if (!spot) return {.message = stuck};
  return code.finding(stuck.within(finding::with_spot, {spot_value(*spot)}), spot->place);
}

/// What came of giving the program more time.
Message ending_of(const TestRun& longer, Duration allowed, Duration limit) {
  if (longer.run.succeeded()) {
    return {longer.result.verdict == Verdict::AC ? finding::ends_late_and_right : finding::ends_late,
            {{"time", format_duration(longer.run.cpu)}}};
  }
  if (longer.run.exceeded != Exceeded::Cpu || allowed <= limit) return {};
  return {finding::does_not_end, {{"time", format_duration(allowed)}}};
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
    const Duration cpu = code_.support().shortest_watch;
    const WatchedRun watched = watch_time(failed_, code_, {cpu, true, seeks_repeats_});
    if (Hint hint = stuck(watched)) return hint;
    const auto spot = credible(hot_spot(watched.samples, regions_), code_);
    if (!floods || !spot || watched.test.run.exceeded != Exceeded::Cpu) return {};
    const Message message(finding::endless_output,
                          {{"time", format_duration(cpu)}, share_value(*spot), spot_value(*spot)});
    return {{code_.finding(message, spot->place)}};
  }

  Hint longer_look() const {
    const Build build = rebuild(failed_).build;
    const Duration limit = build.executable ? time_limit(failed_.programs, *build.executable->language) : 1s;
    const Duration allowed = std::chrono::floor<std::chrono::duration<int, std::deci>>(
        std::min<Duration>({scaled(limit, 2.5), 2500ms, failed_.deadline.left() / 2}));
    if (allowed == Duration()) throw OutOfTime();
    const WatchedRun watched = watch_time(failed_, code_, {allowed, false, seeks_repeats_});
    if (Hint hint = stuck(watched)) return hint;
    const RunResult& run = watched.test.run;
    // If it is quick this time, this is not the run that was judged.
    if (run.exceeded != Exceeded::Cpu && run.cpu < scaled(std::min(limit, allowed), 0.8)) return {};
    const Message ending = ending_of(watched.test, allowed, limit);
    const auto spot = credible(hot_spot(watched.samples, regions_), code_);
    if (!spot) return run.succeeded() ? remark(ending) : Hint();
    const MessageValue span = ending ? MessageValue("ending", ending.text)
                                     : MessageValue("time", format_duration(std::min(run.cpu, allowed)));
    const Message message(ending ? finding::hot_spot : finding::early_hot_spot,
                          {share_value(*spot), spot_value(*spot), span});
    return {{code_.finding(message, spot->place)}};
  }

 private:
  Hint stuck(const WatchedRun& watched) const {
    const RunResult& run = watched.test.run;
    const bool was_stopped =
        watched.repeat || run.exceeded == Exceeded::Cpu || run.exceeded == Exceeded::Memory;
    const auto spot = was_stopped ? stuck_loop(watched.samples, regions_) : std::nullopt;
    if (spot) return {{code_.finding(never_changes(*spot->region), spot->place)}};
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
  if (!may_not_end || failed.result.cause != Cause::None || code.support().watcher == nullptr) return {};
  const TimeSearch search(failed, code);
  if (Hint hint = search.glance(); hint || verdict != Verdict::TLE) return hint;
  return search.longer_look();
}

Hint growth_hint(const FailedRun& failed, const StudentCode& /*code*/) {
  const bool is_stuck = std::ranges::any_of(
      failed.known.findings, [](const Finding& found) { return found.message.is(finding::state_repeats); });
  if (failed.result.verdict != Verdict::TLE || failed.result.cause != Cause::None || is_stuck) return {};
  const auto growth = measure_growth(failed);
  return growth ? remark(growth_message(*growth)) : Hint();
}

}  // namespace judge
