#include <fmt/format.h>

#include <shared_mutex>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compare/loose.hpp"
#include "compare/pattern.hpp"
#include "grading/run_method.hpp"
#include "kinds/terminal.hpp"
#include "kinds/text_answers.hpp"
#include "kinds/wording.hpp"
#include "model/fingerprint.hpp"

namespace judge {
namespace {

/// How a run's dialogue went is kept with its files, under a name that no file can have.
constexpr const char* dialogue_outcome = "./outcome";

struct DialogueStep {
  std::string key;  ///< `expect`, `matches`, `send` or `eof`.
  std::string text;
  std::optional<Pattern> awaited;
};

std::string in_double_quotes(std::string_view text) { return "\"" + escape_line(shorten(text, 60)) + "\""; }

Message why_step_fails(const DialogueStep& step, std::string_view unread, bool is_waiting) {
  const std::string text = in_double_quotes(step.text);
  if (!step.awaited) {
    return {cause::unread_input, {{"input", step.key == "eof" ? "the end of the input" : text}}};
  }
  return {trim(unread).empty() ? cause::missing_prompt : cause::wrong_prompt,
          {{"expected", step.key == "matches" ? "a match of " + text : text},
           {"got", in_double_quotes(trim(unread))},
           {"did", is_waiting ? "waits for input" : "ended"}}};
}

/// A talk at a terminal. Steps are taken only while the program waits for input or has ended, so no verdict
/// depends on how fast it runs. Its answer is what the program does after the last step: `ends` or `waits`.
class Dialogue : public RunMethod, public Aspect {
 public:
  explicit Dialogue(std::vector<DialogueStep> steps) : steps_(std::move(steps)) {}

  std::string identity() const override {
    Fingerprint fingerprint;
    for (const auto& step : steps_) fingerprint(step.key, step.text);
    return "dialogue " + fingerprint.digest();
  }

  RunResult perform(Runner& runner, const RunRequest& given) const override {
    RunRequest request = given;
    request.limits.wall += 20ms * steps_.size();  // The worker takes a moment to see that the program waits.
    const std::shared_lock among_others(runner.gate());
    TerminalRun terminal(runner, std::move(request));
    const std::string outcome = talk(terminal);
    RunResult run = terminal.finish();
    run.files.push_back({dialogue_outcome, outcome});
    return run;
  }

  Pass run(const StepContext& context, const RunRequest& request, const Limits& limits) const override {
    Pass pass = RunMethod::run(context, request, limits);
    pass.ruling.shown = {subject::transcript, {}, pass.run.output};
    // An excerpt is then taken from the end, where the talk stopped.
    pass.ruling.shown->shows_end = true;
    return pass;
  }

  std::optional<Blob> observe(const Problem&, const RunResult& run) const override {
    return *run.file(dialogue_outcome);
  }

  Blob as_answer(const StepContext& context, const Blob& observed) const override {
    if (is_complete(observed)) return observed;
    throw ToolFailure("reference", *context.problem().reference,
                      "fails the dialogue at " + Message::decoded(observed.view()).text);
  }

  std::optional<Ruling> rule(const StepContext&, const Blob& answer,
                             const std::optional<Blob>& observed) const override {
    const Blob outcome = observed.value_or(Blob());
    if (outcome == answer) return Ruling{.accepted = true};
    if (!is_complete(outcome)) return Ruling{.message = Message::decoded(outcome.view())};
    return Ruling{.message = answer.view() == "ends" ? cause::waits_too_long : cause::ends_too_soon};
  }

  void pack(const Blob& answer, KitEntry& entry) const override {
    const auto add = [&](const std::string& key, const std::string& text) {
      entry.keys["dialogue"].push_back(std::map<std::string, std::string>{{key, text}});
    };
    for (const auto& step : steps_) add(step.key, step.text);
    add("then", answer.str());
  }

 private:
  static bool is_complete(const Blob& outcome) {
    return outcome.view() == "ends" || outcome.view() == "waits";
  }

  /// Returns `ends` or `waits`, or else an encoded Message that says which step failed.
  std::string talk(TerminalRun& terminal) const {
    std::string shown = terminal.listen();
    std::size_t read = 0;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
      const DialogueStep& step = steps_[index];
      if (const auto end = step.awaited ? step.awaited->end_of_match(shown, read) : std::nullopt) {
        read = *end;
        continue;
      }
      if (step.awaited || !terminal.is_waiting()) {
        const Message why = why_step_fails(step, std::string_view(shown).substr(read), terminal.is_waiting());
        return why.within(cause::at_step, {{"step", index + 1}}).encoded();
      }
      step.key == "eof" ? terminal.end_input() : terminal.type(step.text + '\n');
      shown = terminal.listen();
      read = 0;
    }
    return terminal.is_waiting() ? "waits" : "ends";
  }

  std::vector<DialogueStep> steps_;
};

/// Blanks at the end of a line do not matter, as under `compare: lines`.
std::string pattern_for_text(const std::string& text) {
  const auto lines =
      list_of(split(text, '\n'), [](std::string_view line) { return literal_pattern(tidy_lines(line)); });
  return join(lines, "[ \\t]*\\n");
}

DialogueStep read_dialogue_step(const std::string& key, const Yaml& value) {
  DialogueStep step{key, value.text()};
  if (key == "eof" && !value.flag()) value.fail("write {eof: true}, or remove this step");
  if (key == "send") {
    if (step.text.ends_with('\n')) step.text.pop_back();
    if (step.text.size() > longest_typed_text || step.text.ends_with('\n')) {
      value.fail(fmt::format("'send' takes at most {} bytes, with no blank line last; split it into steps",
                             longest_typed_text));
    }
  } else if (key != "eof") {
    if (trim(step.text).empty()) value.fail("an empty text is always found; remove this step");
    step.awaited.emplace(key == "expect" ? pattern_for_text(step.text) : step.text);
    if (!step.awaited->fault().empty()) value.fail(step.awaited->fault());
  }
  return step;
}

void read_dialogue(const TestEntry& entry, Step& step) {
  const Yaml list = entry.keys.at("dialogue");
  refuse_if_interactive(step, list);
  std::vector<DialogueStep> steps;
  std::optional<StoredData> ending;
  for (const Yaml& item : list.items()) {
    item.allow_keys({"expect", "matches", "send", "eof", "then"});
    if (item.entries().size() != 1) item.fail("a step has one key; write [{expect: \"Name:\"}, {send: Ada}]");
    if (ending) item.fail("'then' must be the last step");
    const auto [key, value] = item.entries().front();
    if (key.text() == "then") {
      ending = Blob(value.choice({"ends", "waits"}));
    } else {
      steps.push_back(read_dialogue_step(key.text(), value));
    }
  }
  if (steps.empty()) list.fail("a dialogue needs at least one 'expect', 'matches' or 'send'");
  if (!ending && !entry.problem.reference) ending = Blob("ends");
  const auto dialogue = std::make_shared<Dialogue>(std::move(steps));
  step.method = dialogue;
  step.expect.front() = {dialogue, std::move(ending)};
}

}  // namespace

TestKind dialogue_kind() {
  return {{"dialogue"},
          read_dialogue,
          std::vector<std::string>{"arguments", "extra_files", "exit", "output_files", "verbatim", "compare",
                                   "memcheck"}};
}

}  // namespace judge
