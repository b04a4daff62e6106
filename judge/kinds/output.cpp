#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/checking.hpp"
#include "kinds/text_answers.hpp"
#include "kinds/wording.hpp"
#include "model/fingerprint.hpp"

namespace judge {
namespace {

/// Standard output, or the problem's output file.
class OutputAspect : public Aspect {
 public:
  explicit OutputAspect(std::vector<Blob> other_answers = {}) : other_answers_(std::move(other_answers)) {}

  std::string identity() const override {
    return other_answers_.empty() ? "output" : Fingerprint()("output", other_answers_).digest();
  }

  void adjust(const Problem& problem, RunRequest& request) const override {
    if (!problem.output_file.empty()) request.collect.emplace_back("*");
  }

  std::optional<Blob> observe(const Problem& problem, const RunResult& run) const override {
    const Blob* output = problem.output_file.empty() ? &run.output : run.file(problem.output_file);
    return output != nullptr ? std::optional(*output) : std::nullopt;
  }

  Blob as_answer(const StepContext& context, const Blob& observed) const override {
    return answer_like(context.step(), observed);
  }

  std::optional<Ruling> rule(const StepContext& context, const Blob& answer,
                             const std::optional<Blob>& observed) const override {
    if (!observed) {
      return Ruling{
          .message = {cause::no_output_file, {{"file", escape_line(context.problem().output_file)}}}};
    }
    Ruling ruling = check_output(context, answer, *observed);
    if (ruling.accepted || other_answers_.empty()) return ruling;
    for (const Blob& other : other_answers_) {
      if (Ruling better = check_output(context, other, *observed); better.accepted) return better;
    }
    ruling.message = ruling.message.within(
        cause::with_other_answers, {{"other_answers", plural(other_answers_.size(), "other answer")}});
    return ruling;
  }

  void pack(const Blob& answer, KitEntry& entry) const override {
    if (other_answers_.empty()) {
      const std::string path = pack_text(entry, ".ans", answer);
      if (!entry.keys["files"]) entry.keys["answers"]["out"] = path;
      return;
    }
    entry.keys["out"].push_back(answer.str());
    for (const Blob& other : other_answers_) entry.keys["out"].push_back(other.str());
  }

 private:
  std::vector<Blob> other_answers_;
};

class IgnoredOutput : public Aspect {
 public:
  std::string identity() const override { return "ignored output"; }

  std::optional<Blob> observe(const Problem&, const RunResult& run) const override { return run.output; }

  std::optional<Ruling> rule(const StepContext&, const Blob&, const std::optional<Blob>&) const override {
    return std::nullopt;
  }

  void pack(const Blob&, KitEntry& entry) const override { entry.keys["ignore_output"] = true; }
};

/// The output of a talk with an interactor, which has judged it already.
class InteractorOutput : public OutputAspect {
 public:
  std::string identity() const override { return "interactor"; }
  void adjust(const Problem&, RunRequest&) const override {}
  std::optional<Blob> observe(const Problem&, const RunResult&) const override { return std::nullopt; }

  std::optional<Ruling> rule(const StepContext&, const Blob&, const std::optional<Blob>&) const override {
    return std::nullopt;
  }
};

void read_stated_output(const TestEntry& entry, Step& step) {
  const auto out = entry.keys.find("out");
  if (const auto ignore = entry.keys.find("ignore_output"); ignore && ignore->flag()) {
    if (out) out->fail("'out' does not go with 'ignore_output'; remove one of the two");
    refuse_if_interactive(step, *ignore);
    ignore_output(step);
  }
  if (!out) return;
  if (!out->is_list() && (entry.keys.find("files") || entry.keys.find("generate"))) {
    out->fail("'out' goes only with 'in', or with no input");
  }
  std::vector<Blob> answers;
  for (const Yaml& one : out->one_or_more()) check_pattern(step, answers.emplace_back(inline_data(one)), one);
  if (answers.empty()) out->fail("'out' needs at least one answer; write \"\" for no output");
  step.expect.front().answer = answers.front();
  if (answers.size() == 1) return;
  refuse_if_interactive(step, *out);
  step.expect.front().aspect =
      std::make_shared<OutputAspect>(std::vector(answers.begin() + 1, answers.end()));
}

}  // namespace

TestKind output_kind() { return {{"out", "ignore_output"}, read_stated_output}; }

Expectation ordinary_expectation(const OutputRules& rules, std::optional<StoredData> answer) {
  return {rules.interactor ? std::make_shared<InteractorOutput>() : std::make_shared<OutputAspect>(),
          std::move(answer)};
}

void ignore_output(Step& step) { step.expect.front() = {std::make_shared<IgnoredOutput>(), Blob()}; }

}  // namespace judge
