#include "grading/checker_protocol.hpp"

#include <array>
#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/run_failure.hpp"
#include "grading/wording.hpp"

namespace judge {
namespace {

const std::string feedback_folder = "feedback/";

std::string checker_words(std::string_view text) { return escape_controls(shorten(trim(text), 600)); }

Message checker_message(std::string_view text) {
  return {cause::checker_message, {{"message", checker_words(text)}}};
}

std::optional<double> leading_score(std::string_view text) {
  const auto words = split_words(text.substr(0, 200));
  const auto number = words.empty() ? std::nullopt : parse_number<double>(words[0]);
  return number && std::isfinite(*number) && *number >= 0 ? number : std::nullopt;
}

constexpr int gives_points = 7;
/// 4 and 8 are extra output and an early end, which some builds of testlib tell apart.
constexpr std::array rejections{1, 2, 4, 8};
constexpr std::string_view partial = "partially correct (";

std::optional<double> percent_in(std::string_view said) {
  return leading_score(said.substr(partial.size(), said.find(')') - partial.size()));
}

/// Standard error from testlib's verdict on, without what the checker printed before. Nothing if it holds no
/// verdict. The checker may be quoting a submission, so a later verdict must suit the exit code.
std::optional<std::string_view> testlib_verdict(const RunResult& run) {
  const std::string_view said = trim(run.errors);
  if (said.starts_with(partial) || (run.exit_code == gives_points && said.starts_with("points "))) {
    return said;
  }
  const auto from = [&](std::size_t at) {
    return at == std::string_view::npos ? std::nullopt : std::optional(said.substr(at));
  };
  const std::string lines = "\n" + std::string(said);
  if (contains(rejections, run.exit_code)) {
    for (const char* mark : {"\nwrong answer ", "\nwrong output format "}) {
      if (const auto rejection = from(lines.find(mark))) return rejection;
    }
  }
  if (const auto credit = from(said.rfind(partial))) {
    // The exit code is the percentage or, in some builds of testlib, 50 more.
    const auto percent = percent_in(*credit);
    if (run.exit_code == 0 || percent == run.exit_code || percent == run.exit_code - 50) return credit;
  }
  return run.exit_code == gives_points ? from(lines.rfind("\npoints ")) : std::nullopt;
}

/// An uncaught exception exits with 1 or 2, just as a rejection does. But the checker may only be quoting a
/// report that the submission printed.
bool has_crashed(const RunResult& run, const Language& language, std::string_view judged) {
  if (run.exit_code == 0 || !shows_a_trace(run, language)) return false;
  return !testlib_verdict(run) &&
         std::ranges::none_of(language.crash, [&](const auto& sign) { return has_text(judged, sign); });
}

std::optional<Ruling> read_testlib(const RunResult& run, double points) {
  std::string_view said = testlib_verdict(run).value_or(trim(run.errors));
  Ruling ruling{.message = checker_message(said)};
  // A checker that gives partial credit exits with the percentage, which may equal any of the other codes.
  if (said.starts_with(partial)) {
    const auto percent = percent_in(said);
    if (!percent || *percent > 100) return std::nullopt;
    ruling.fraction = *percent / 100;
    ruling.accepted = *percent == 100;
    return ruling;
  }
  if (run.exit_code == gives_points) {
    ruling.awarded = said.starts_with("points ") ? leading_score(said.substr(said.find(' '))) : std::nullopt;
    if (!ruling.awarded) return std::nullopt;
    ruling.accepted = *ruling.awarded > 0 && *ruling.awarded >= round_score(points) - 0.01;
    return ruling;
  }
  if (run.exit_code != 0 && !contains(rejections, run.exit_code)) return std::nullopt;
  if (said.starts_with("wrong answer ")) said.remove_prefix(said.find("r ") + 2);
  ruling.accepted = run.exit_code == 0;
  ruling.message = ruling.accepted ? Message() : checker_message(said);
  return ruling;
}

std::optional<Ruling> read_kattis(const RunResult& run) {
  constexpr int accepts = 42;
  constexpr int rejects = 43;
  if (run.exit_code != accepts && run.exit_code != rejects) return std::nullopt;
  const auto feedback = [&](const char* name) { return run.file(feedback_folder + name); };
  const auto words_in = [&](const char* name) {
    return feedback(name) != nullptr ? feedback(name)->view() : "";
  };
  Ruling ruling{.accepted = run.exit_code == accepts,
                .message = checker_message(words_in("teammessage.txt"))};
  if (!ruling.accepted) {
    ruling.staff_note = checker_words(words_in("judgemessage.txt"));
    return ruling;
  }
  for (const auto& [name, score] :
       {std::pair{"score.txt", &ruling.awarded}, {"score_multiplier.txt", &ruling.fraction}}) {
    if (feedback(name) == nullptr) continue;
    *score = leading_score(feedback(name)->view());
    if (!*score) return std::nullopt;
  }
  if (ruling.fraction > 1.0) return std::nullopt;
  for (const auto& file : run.files) {
    if (file.name == feedback_folder + "nextpass.in") {
      ruling.next_input = file.content;
    } else {
      ruling.feedback.push_back(file);
    }
  }
  return ruling;
}

}  // namespace

void hand_to_checker(RunRequest& request, const Checker& checker, const Blob& input, const Blob& answer,
                     const std::optional<Blob>& output, const std::vector<SandboxFile>& feedback) {
  const auto own_arguments = request.arguments.end() - std::ssize(checker.command.arguments);
  request.files = {{"input", input}, {"answer", answer}};
  if (checker.protocol == Protocol::Testlib) {
    request.arguments.insert(own_arguments, {"input", checked_output_file, "answer"});
    if (output) request.files.push_back({checked_output_file, *output});
    if (!output) request.collect = {checked_output_file};
    return;
  }
  request.arguments.insert(own_arguments, {"input", "answer", feedback_folder});
  request.files.push_back({feedback_folder});
  request.files.insert(request.files.end(), feedback.begin(), feedback.end());
  request.input = output.value_or(Blob());
  request.collect = {feedback_folder + "*"};
}

std::optional<Ruling> read_ruling(const RunResult& run, Protocol protocol, const Language& language,
                                  double points, std::string_view role, std::string_view judged) {
  if (run.exceeded != Exceeded::Nothing || run.signal != 0) return std::nullopt;
  if (protocol == Protocol::Testlib && has_crashed(run, language, judged)) return std::nullopt;
  auto ruling = protocol == Protocol::Kattis ? read_kattis(run) : read_testlib(run, points);
  if (ruling && !ruling->accepted && !ruling->message) {
    ruling->message = {cause::silent_rejection, {{"role", role}}};
  }
  return ruling;
}

}  // namespace judge
