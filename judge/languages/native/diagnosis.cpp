#include "base/text.hpp"
#include "languages/native/addresses.hpp"
#include "languages/native/assets.hpp"
#include "languages/native/compile_advice.hpp"
#include "languages/native/exit_hints.hpp"
#include "languages/native/fault_search.hpp"
#include "languages/native/finding_wording.hpp"
#include "languages/native/format_hints.hpp"
#include "languages/native/parts.hpp"

namespace judge::native {
namespace {

bool fails_silently(const CodeLine& line, bool has_printed, const StudentCode& code) {
  if (line.uses("if")) return line.always_runs && !has_printed && has_text(line.code, "return");
  if (line.uses("stdin cin")) return line.always_runs || !has_printed;
  return !code.mentions("stdin") && !code.mentions("std::cin") && !code.mentions(" cin") &&
         !code.mentions("\tcin") && !code.mentions(" scanf") && !code.mentions("\tscanf");
}

Instrument watcher(WatchFor purpose) {
  // Without PIE, an address in the run is also one in the file.
  std::string flags = "-g1 -gdwarf-4 -fno-pie -no-pie -w";
  // Optimising would merge the calls that print. But it stays on for time, which must go where it went
  // before.
  if (purpose != WatchFor::Time) flags += " -O0";
  if (purpose == WatchFor::Output) flags += " -U_FORTIFY_SOURCE -DJUDGE_WATCH_STREAMS";
  return {.flags = flags, .files = {{"judge_watcher.c", std::string(native_asset("probes/watcher.c"))}}};
}

constexpr NamedProbe fault_probes[] = {{"read the formats", format_hint},
                                       {"find where the program exits", exit_code_hint},
                                       {"run the program with checks", fault_hint},
                                       {"look for a hidden global", hidden_global_hint}};

}  // namespace

constexpr DiagnosisSupport diagnosis_support{
    .has_line_hints = true,
    .has_relative_library_paths = true,
    .restated = restated,
    .compile_advice = compile_advice,
    .compile_errors = advice::compile_errors,
    .printing_words = "cout printf puts putchar print println input write",
    .own_buffer_words = "setvbuf setbuf setbuffer setlinebuf pubsetbuf fork",
    .output_wordings = advice::outputs,
    .opening_words = "freopen fopen ifstream fstream open",
    .writing_words = "ofstream",
    .fails_silently = fails_silently,
    .watcher = watcher,
    .places_of = places_of,
    .outside_state_words =
        "time clock clock_gettime gettimeofday chrono now random random_device signal sigaction async open "
        "fopen ifstream fstream",
    .probes = fault_probes,
    .unnoticed_fault = unnoticed_fault,
    .is_optimised = true,
};

}  // namespace judge::native
