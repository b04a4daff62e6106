#include "base/text.hpp"
#include "kinds/text_answers.hpp"
#include "kinds/wording.hpp"

namespace judge {
namespace {

/// Checks the exit code. The answer is a number, `nonzero` or `any`.
class ExitAspect : public Aspect {
 public:
  std::string identity() const override { return "exit code"; }

  bool judges_exit_code() const override { return true; }

  std::optional<Blob> observe(const Problem&, const RunResult& run) const override {
    return std::to_string(run.exit_code);
  }

  std::optional<Ruling> rule(const StepContext&, const Blob& answer,
                             const std::optional<Blob>& observed) const override {
    const std::string wanted = answer.str();
    const std::string code = observed.value_or(Blob()).str();
    if (wanted == "any" || wanted == code || (wanted == "nonzero" && code != "0")) return std::nullopt;
    return Ruling{.message = {wanted == "nonzero" ? cause::zero_exit_code : cause::wrong_exit_code,
                              {{"expected", wanted}, {"got", code}}},
                  .shown = ShownTexts{"exit code"}};
  }

  std::vector<Asked> asked(const Blob& answer) const override {
    return {{"exit code", answer.view() == "nonzero" ? "not 0" : answer.str()}};
  }

  void pack(const Blob& answer, KitEntry& entry) const override { entry.keys["exit"] = answer.str(); }
};

void read_exit(const TestEntry& entry, Step& step) {
  expect_exit(step, entry.keys.at("exit").text(), entry.keys.at("exit"));
}

}  // namespace

TestKind exit_code_kind() { return {{"exit"}, read_exit}; }

void expect_exit(Step& step, std::string_view words, const Yaml& where) {
  Expectation expectation{std::make_shared<ExitAspect>()};
  if (const auto code = parse_number<std::uint8_t>(words)) {
    expectation.answer = Blob(std::to_string(*code));
  } else if (words == "nonzero" || words == "any") {
    expectation.answer = Blob(std::string(words));
  } else if (words == "reference") {
    refuse_if_interactive(step, where);
  } else {
    where.fail(in_quotes(words) +
               " is not an exit code; use a number from 0 to 255, nonzero, any or reference");
  }
  step.expect.push_back(std::move(expectation));
}

}  // namespace judge
