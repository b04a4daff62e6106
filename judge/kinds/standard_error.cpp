#include "grading/checking.hpp"
#include "kinds/text_answers.hpp"
#include "kinds/wording.hpp"

namespace judge {
namespace {

class ErrorsAspect : public Aspect {
 public:
  std::string identity() const override { return "standard error"; }

  std::optional<Blob> observe(const Problem&, const RunResult& run) const override {
    return run.whole_errors;
  }

  Blob as_answer(const StepContext& context, const Blob& observed) const override {
    return answer_like(context.step(), observed);
  }

  std::optional<Ruling> rule(const StepContext& context, const Blob& answer,
                             const std::optional<Blob>& observed) const override {
    const Blob errors = observed.value_or(Blob());
    Ruling ruling = check_output(context, answer, errors);
    ruling.message = ruling.message.within(cause::on_standard_error, {{"subject", subject::standard_error}});
    ruling.shown = {subject::standard_error, answer, errors};
    return ruling;
  }

  std::vector<Asked> asked(const Blob& answer) const override {
    return {{subject::standard_error, answer.empty() ? "nothing" : answer.str()}};
  }

  void pack(const Blob& answer, KitEntry& entry) const override {
    entry.keys["answers"]["err"] = pack_text(entry, ".err", answer);
  }
};

void read_stated_errors(const TestEntry& entry, Step& step) {
  const Yaml value = entry.keys.at("err");
  refuse_if_interactive(step, value);
  if (value.text() == "reference") return expect_errors(step, std::nullopt);
  check_pattern(step, inline_data(value), value);
  expect_errors(step, inline_data(value));
}

}  // namespace

TestKind standard_error_kind() { return {{"err"}, read_stated_errors}; }

// Standard error is always checked second, so that a kit, whose keys differ, checks in the same order.
void expect_errors(Step& step, std::optional<StoredData> answer) {
  step.expect.insert(step.expect.begin() + 1, {std::make_shared<ErrorsAspect>(), std::move(answer)});
}

}  // namespace judge
