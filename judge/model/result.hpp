#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/units.hpp"
#include "model/language.hpp"
#include "model/message.hpp"
#include "model/verdict.hpp"

namespace judge {

/// The part of a text that is worth showing. It holds raw bytes, so whoever shows it must escape them.
struct Excerpt {
  std::string text;
  std::size_t first_line = 1;    ///< Where `text` starts in the whole.
  std::size_t first_column = 1;  ///< In bytes; above 1 if the start of that line was cut.
  Bytes whole_size = 0;
  bool cut_at_end = false;
  std::optional<std::size_t> mark;  ///< The offset in `text` of the first difference; may equal its size.
};

/// One part of what a test asks, as people read it.
struct Asked {
  std::string label;  ///< As "call" or "exit code".
  std::string text;   ///< Raw bytes, perhaps of several lines.
};

/// What it takes to explain a failed test.
struct Evidence {
  Excerpt input;
  Excerpt expected;  ///< Empty for an interactive test.
  Excerpt output;
  std::string errors;     ///< Standard error; of a long one, the start and the end.
  std::string arguments;  ///< Of the run, as a shell would take them.
  std::string subject;    ///< What `expected` and `output` hold, unless it is the output: "standard error".
  std::vector<Asked> asked;  ///< What the test's kinds ask, besides an output.
};

/// The subjects of evidence that others must tell apart. Results store these words.
namespace subject {
constexpr const char* standard_error = "standard error";
constexpr const char* transcript = "transcript";  ///< A terminal's, which shows standard error too.
constexpr const char* memory = "memory";          ///< The message already has the fault's line.
}  // namespace subject

/// Why a test failed, where the verdict alone does not say.
enum class Cause { None, Idle, StackOverflow, Signal, ExitCode };

struct TestResult {
  std::string name;
  Verdict verdict = Verdict::SKIP;
  bool hidden = false;
  bool close = false;   ///< The run came near the time limit, and was repeated alone.
  bool manual = false;  ///< A person marks it. Its verdict is SKIP, and `awarded` holds the mark.
  bool gate = false;    ///< If it fails, the problem scores nothing.
  Duration cpu{};
  Duration wall{};
  Bytes memory = 0;

  std::optional<double> fraction;  ///< Partial credit from a checker, as a share of the test's points.
  std::optional<double> awarded;   ///< Partial credit from a checker, as a number of points.

  std::string group;  ///< The name of the line of `Result::groups` that it belongs to.

  // The fields below can give away the test's data, so `conceal_hidden` clears them for a hidden test.
  std::vector<Message> causes;  ///< Why it failed, the main cause first.
  std::string message;          ///< The causes in words.
  std::string description;      ///< The author's words for what the test checks.
  std::string hint;             ///< What to try. It follows the message.
  std::string staff_note;       ///< More about the failure, which no student may see.
  Cause cause = Cause::None;
  std::string output_digest;  ///< Of a wrong output, shortened; it tells who failed in the same way.
  std::shared_ptr<const Evidence> evidence;  ///< Kept for the first failure and the first visible one.
};

struct GroupResult {
  std::string name;
  Verdict verdict = Verdict::SKIP;
  std::optional<double> score;  ///< Unknown after a JE.
  double max_score = 0;
  bool manual = false;  ///< The line of one manual test. Its score is unknown until a person gives it.
};

/// Something that explains a failure. It comes after the verdict and never changes it.
struct Finding {
  Message message;
  std::string test;  ///< The test that it came from; empty for the compiler.
  std::string file;  ///< The student's file, if it has a place.
  int line = 0;
  int column = 0;
  std::string source_line;
};

/// One submission on one problem.
struct Result {
  std::string problem;
  std::string language;
  const LanguageSupport* support = &no_family;  ///< Of that language. Diagnosis needs it; it is not stored.
  std::string isolation;
  Verdict verdict = Verdict::MISSING;
  std::optional<double> score;  ///< Unknown after a JE and, in a class, while a manual test is unmarked.
  double max_score = 0;
  bool held = false;  ///< A person must settle a doubt. `score` is unknown, and `automatic_score` is set.
  double manual_points = 0;  ///< The part of `max_score` that a person gives.
  /// What the tests alone gave. Set only where the problem has manual tests or the student has marks for it.
  std::optional<double> automatic_score;
  std::vector<Message> causes;  ///< The causes that `message` puts into words.
  std::string message;          ///< Of the first visible failure, or the cause of a CE or JE.
  std::string hint;             ///< The hint and the staff note are as in TestResult.
  std::string staff_note;
  std::string compiler_output;
  std::vector<GroupResult> groups;
  std::vector<TestResult> tests;
  std::vector<Finding> findings;
};

/// Adds a cause to a Result or a TestResult, and its words to the message.
void add_cause(auto& judged, Message cause) {
  if (!cause) return;
  judged.message.append(judged.message.empty() ? "" : "; ").append(cause.text);
  judged.causes.push_back(std::move(cause));
}

/// The same, in place of the causes that it had.
void set_cause(auto& judged, Message cause) {
  judged.causes.clear();
  judged.message.clear();
  add_cause(judged, std::move(cause));
}

/// Null if there is none.
const TestResult* first_failure(const Result& result);
const TestResult* first_visible_failure(const Result& result);
const TestResult* failed_gate(const Result& result);

/// Joins the three as people read them: `message; hint: ...`, and then `For staff: ...` on a new line.
std::string full_message(std::string_view message, std::string_view hint, std::string_view staff_note);

/// The same for a Result or a TestResult.
std::string full_message(const auto& judged) {
  return full_message(judged.message, judged.hint, judged.staff_note);
}

/// Who will read a result, unless `--reveal` was given.
enum class ResultAudience {
  Staff,     ///< Also gets the digests of hidden outputs, which show who failed in the same way.
  Student,   ///< Runs the judge, and so needs to read why it could not judge.
  Feedback,  ///< A student who is sent a page. A judge error's text is left out, as it may quote an answer.
};

/// Removes every staff note and, from feedback, the text of a judge error.
void conceal_staff_notes(Result& result, ResultAudience audience);

/// Also removes everything about a hidden test except its name, verdict, time and memory.
void conceal_hidden(Result& result, ResultAudience audience = ResultAudience::Student);

}  // namespace judge
