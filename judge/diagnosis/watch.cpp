#include "diagnosis/watch.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "diagnosis/addresses.hpp"
#include "diagnosis/assets.hpp"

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

class Watcher {
 public:
  /// `flags` are for a C or C++ compiler.
  Watcher(const FailedRun& failed, StudentCode code, std::string_view flags)
      : failed_(failed), code_(std::move(code)), executable_(build(flags)) {}

  WatchedRun run(Duration cpu, const std::vector<std::string>& settings) {
    RunRequest request = test_request(failed_.programs, executable_, failed_.data);
    request.limits.cpu = cpu;
    request.limits.wall = cpu + 1s;
    request.limits.overtime = OvertimeFor::Nothing;
    request.limits.output = std::max(request.limits.output, 16 * MiB);
    request.limits.memory += request.limits.memory / 2 + 32 * MiB;
    request.reads_own_proc = true;
    std::ranges::copy(settings, std::back_inserter(request.environment));
    if (code_.family() == Family::Python) start_python_watcher(request);
    if (code_.family() == Family::Java) start_java_watcher(request);
    WatchedRun watched{
        run_request(failed_.programs, failed_.job, *executable_.language, request, failed_.data, cpu)};
    read_reports(watched);
    return watched;
  }

 private:
  static Executable built(Build build) {
    if (!build.executable) throw JudgeError("the build with a watcher failed: " + build.failure.text);
    return std::move(*build.executable);
  }

  Executable build(std::string_view flags) {
    const auto& tested = failed_.data.step(failed_.programs.problem()).build;
    Recipe recipe = tested ? *tested : Recipe();
    if (is_c_or_cpp(code_.family())) {
      // Without PIE, an address in the run is also one in the file.
      for (const auto group : {std::string_view("-g1 -gdwarf-4 -fno-pie -no-pie -w"), flags}) {
        for (const auto flag : split_words(group)) recipe.flags.emplace_back(flag);
      }
      recipe.files[""].push_back({"judge_watcher.c", std::string(diagnosis_asset("watcher.c"))});
    }
    Engine& engine = failed_.programs.engine();
    const BuildPlan plan = plan_submission(engine, failed_.programs.problem(), failed_.submission, &recipe);
    code_.add_names(plan.original_names);
    for (const auto& [name, original] : plan.original_names) renamed_.push_back(fs::path(name).filename());
    return built(engine.toolchain().build(failed_.job.tools, plan));
  }

  /// The argument that names the script, or the class.
  auto main_argument(RunRequest& request) const {
    return std::next(request.arguments.begin(), std::ssize(executable_.command) - 1);
  }

  void start_python_watcher(RunRequest& request) const {
    auto main = main_argument(request);
    if (main != request.arguments.begin() && *std::prev(main) == "-m") --main;
    request.arguments.insert(main, {"-c", std::string(diagnosis_asset("watcher.py"))});
  }

  /// The watcher is a program of its own, so the cache has it after its first use.
  void start_java_watcher(RunRequest& request) const {
    const Program source{.files = {{"JudgeWatcher.java", std::string(diagnosis_asset("JudgeWatcher.java"))}}};
    Toolchain& toolchain = failed_.programs.engine().toolchain();
    const Executable watcher = built(toolchain.build(
        failed_.job.tools,
        toolchain.plan(source, {.is_submission = false, .languages = failed_.programs.problem().languages})));
    ProgramFiles both = *request.program;
    both.key += watcher.files->key;
    std::ranges::copy(watcher.files->files, std::back_inserter(both.files));
    request.program = std::make_shared<ProgramFiles>(std::move(both));
    // Without these options, a sample that falls in a counting loop is taken only after the loop.
    request.arguments.insert(main_argument(request),
                             {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseCountedLoopSafepoints",
                              "-XX:LoopStripMiningIter=1000", "JudgeWatcher"});
  }

  PlacesByAddress resolve(const std::vector<Fields>& reports) const {
    std::set<std::string_view> addresses;
    for (const Fields& fields : reports) {
      addresses.insert(fields.begin() + fields_before_frames, fields.end());
    }
    return places_of(addresses, executable_, failed_.job.tools);
  }

  /// Nothing for a place in a library, a provided file or a driver.
  const std::optional<CodePlace>& own_place(const CodePlace& place) {
    const auto [known, is_new] = own_places_.try_emplace({place.path, place.line});
    if (!is_new || trim(code_.line_at(place)).empty()) return known->second;
    const std::string file = code_.finding("", place).file;
    // A driver's file would pass for the student's only one under another name.
    const std::string name = fs::path(place.path).filename();
    const bool is_driver = name != fs::path(file).filename() && !contains(renamed_, name);
    if (!is_driver) known->second = {file, place.line};
    return known->second;
  }

  void read_reports(WatchedRun& watched) {
    const auto reports = watcher_reports(watched.test.run.whole_errors.view());
    const PlacesByAddress resolved = is_c_or_cpp(code_.family()) ? resolve(reports) : PlacesByAddress();
    for (const Fields& fields : reports) {
      Sighting sighting{.weight = parse_number<unsigned>(fields[2]).value_or(0) * 1.0};
      const auto add = [&](const CodePlace& place) {
        if (const auto& own = own_place(place)) sighting.frames.push_back(*own);
      };
      for (const auto field : std::span(fields).subspan(fields_before_frames)) {
        if (const auto places = resolved.find(field); places != resolved.end()) {
          std::ranges::for_each(places->second, add);
        } else if (const auto place = parse_place(field)) {
          add(*place);
        }
      }
      if (fields[1] == "printed") watched.printed = sighting;
      if (fields[1] == "repeats") watched.repeat = sighting;
      if (fields[1] == "sample") watched.samples.push_back(std::move(sighting));
    }
  }

  const FailedRun& failed_;
  StudentCode code_;
  std::vector<std::string> renamed_;  ///< The names that the build gave to files of the student's.
  Executable executable_;
  std::map<std::pair<std::string, int>, std::optional<CodePlace>> own_places_;
};

}  // namespace

WatchedRun watch_output(const FailedRun& failed, const StudentCode& code, std::size_t byte) {
  // Optimising would merge the calls that print.
  return Watcher(failed, code, "-O0 -U_FORTIFY_SOURCE -DJUDGE_WATCH_STREAMS")
      .run(std::min<Duration>(2s, 1s + 5 * failed.result.cpu), {fmt::format("JUDGE_WATCH_BYTE={}", byte)});
}

WatchedRun watch_time(const FailedRun& failed, const StudentCode& code, const TimeWatch& watch) {
  std::vector<std::string> settings{"JUDGE_WATCH_TIME=1"};
  if (watch.discards_output) settings.emplace_back("JUDGE_WATCH_DISCARD=1");
  if (watch.seeks_repeats) settings.emplace_back("JUDGE_WATCH_REPEATS=1");
  // By default it is optimised as it was for the verdict, so that the time goes where it went then.
  return Watcher(failed, code, watch.is_unoptimised ? "-O0" : "").run(watch.cpu, settings);
}

}  // namespace judge
