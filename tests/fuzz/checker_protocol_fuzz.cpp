// Sources: judge/grading/checker_protocol.cpp judge/grading/run_failure.cpp judge/sandbox/run.cpp

#include <array>
#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/checker_protocol.hpp"
#include "grading/run_failure.hpp"
#include "insist.hpp"

/// The first byte chooses the exit code. Bars part the rest into standard error and feedback files.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  using fuzzing::insist;
  if (size == 0) return 0;
  constexpr std::array exit_codes{0, 1, 2, 3, 7, 42, 43, 100};
  constexpr std::array files{"score.txt", "score_multiplier.txt", "teammessage.txt", "judgemessage.txt"};
  const auto parts = split(fuzzing::text_of(data + 1, size - 1), '|');
  RunResult run;
  run.exit_code = exit_codes.at(data[0] % exit_codes.size());
  run.errors = parts[0];
  for (std::size_t file = 0; file < files.size() && file + 1 < parts.size(); ++file) {
    if (!parts[file + 1].empty())
      run.files.push_back({std::string("feedback/") + files.at(file), std::string(parts[file + 1])});
  }
  const Language language{.crash = {"Traceback"}};

  for (const auto protocol : {Protocol::Testlib, Protocol::Kattis}) {
    const auto check = read_ruling(run, protocol, language, 10);
    if (!check) continue;
    insist(is_utf8(check->message.text) && !has_text(check->message.text, "\x1b"));
    insist(check->accepted || !check->message.text.empty());
    insist(check->fraction.value_or(0) >= 0 && check->fraction.value_or(0) <= 1);
    insist(check->awarded.value_or(0) >= 0 && std::isfinite(check->awarded.value_or(0)));
    if (protocol == Protocol::Kattis) insist(check->accepted == (run.exit_code == 42));
  }

  // A submission's standard error is read for the cause of its crash.
  run.signal = data[0] >> 4;
  if (const auto failure = failure_of_run(run, {}, language))
    insist(escape_line(failure->message.text) == failure->message.text);
  return 0;
}
