#include <fmt/format.h>

#include <shared_mutex>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compare/sought_text.hpp"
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
  std::optional<SoughtText> sought;
  std::optional<Pattern> pattern;  ///< Under `compare: regex`, an `expect` may have both.

  bool awaits() const { return sought || pattern; }

  std::optional<std::size_t> end_in(std::string_view shown, std::size_t from) const {
    const auto end = sought ? sought->end_in(shown, from) : std::nullopt;
    return end || !pattern ? end : pattern->end_of_match(shown, from);
  }
};

/// The text of a step for a student, who must not take a pattern for what to print.
std::string shown_text(const DialogueStep& step, std::string (*quote)(std::string_view)) {
  const auto plain = step.pattern ? text_of_pattern(step.text) : step.text;
  return plain ? quote(*plain) : "a text that fits the regular expression " + quote(step.text);
}

Message why_step_fails(const DialogueStep& step, std::string_view unread, bool is_waiting) {
  const std::string text = shown_text(step, [](std::string_view part) { return in_double_quotes(part); });
  if (!step.awaits()) {
    return {cause::unread_input, {{"input", step.key == "eof" ? "the end of the input" : text}}};
  }
  return {trim(unread).empty() ? cause::missing_prompt : cause::wrong_prompt,
          {{"expected", text},
           {"got", in_double_quotes(trim(unread))},
           {"did", is_waiting ? "waits for input" : "ended"}}};
}

/// A talk at a terminal. Steps are taken only while the program waits for input or has ended, so no verdict
/// depends on how fast it runs. Its answer is what the program does after the last step: `ends` or `waits`.
class Dialogue : public RunMethod, public Aspect {
 public:
  Dialogue(std::vector<DialogueStep> steps, const Comparison& comparison)
      : steps_(std::move(steps)), comparison_(comparison) {}

  std::string identity() const override {
    Fingerprint fingerprint;
    for (const auto& step : steps_) fingerprint(step.key, step.text);
    return "dialogue " + fingerprint(OutputRules{comparison_}).digest();
  }

  bool may_stay() const override { return false; }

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

  std::vector<Asked> asked(const Blob& answer) const override {
    const auto whole = [](std::string_view text) { return "\"" + escape_line(text) + "\""; };
    std::string lines;
    for (const auto& step : steps_) {
      lines += step.key == "eof"
                   ? "the input ends\n"
                   : fmt::format("{} {}\n", step.awaits() ? "the program prints" : "the user types",
                                 shown_text(step, whole));
    }
    return {{"dialogue",
             lines + (answer.view() == "waits" ? "the program waits for more\n" : "the program ends\n")}};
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
      if (const auto end = step.end_in(shown, read)) {
        read = *end;
        continue;
      }
      if (step.awaits() || !terminal.is_waiting()) {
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
  Comparison comparison_;
};

DialogueStep read_dialogue_step(const std::string& key, const Yaml& value, const Comparison& comparison) {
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
    if (key == "expect") step.sought.emplace(step.text, comparison);
    if (key == "matches" || comparison.mode == Comparison::Mode::Regex) {
      const std::string fault = Pattern(step.text).fault();
      if (key == "matches" && !fault.empty()) value.fail(fault);
      if (fault.empty()) step.pattern.emplace((comparison.ignore_case ? "(?i)" : "") + step.text);
    }
  }
  return step;
}

void read_dialogue(const TestEntry& entry, Step& step) {
  const Yaml list = entry.keys.at("dialogue");
  refuse_if_interactive(step, list);
  const Comparison comparison = step.rules->checker ? Comparison() : step.rules->comparison;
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
      steps.push_back(read_dialogue_step(key.text(), value, comparison));
    }
  }
  if (steps.empty()) list.fail("a dialogue needs at least one 'expect', 'matches' or 'send'");
  if (!ending && !entry.problem.reference) ending = Blob("ends");
  const auto dialogue = std::make_shared<Dialogue>(std::move(steps), comparison);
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
