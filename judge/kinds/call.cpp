#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/checking.hpp"
#include "grading/run_method.hpp"
#include "grading/wording.hpp"
#include "kinds/call_drivers.hpp"
#include "kinds/driving.hpp"
#include "kinds/kinds.hpp"
#include "kinds/text_answers.hpp"
#include "kinds/wording.hpp"
#include "model/fingerprint.hpp"

namespace judge {
namespace {

/// A driver's report, or an answer, which has the same form.
struct CallOutcome {
  explicit CallOutcome(const Blob& report) {
    std::tie(kind, value) = split_first_line(report.view());
    if (!has_raised()) return;
    std::string_view names;
    std::tie(names, message) = split_first_line(value);
    classes = split(names, '\t');
    value = classes.front();
  }

  bool has_returned() const { return kind.starts_with("returned"); }
  bool has_raised() const { return kind == "raised"; }

  /// `std::out_of_range` may be written without its namespace, and a Java class without its package.
  bool is_a(std::string_view name) const {
    return std::ranges::any_of(classes, [&](std::string_view full) {
      return full == name || full.ends_with(fmt::format(".{}", name)) ||
             full.ends_with(fmt::format("::{}", name));
    });
  }

  std::string_view kind;
  std::string_view value;  ///< Or the class of the exception.
  std::string_view message;
  std::vector<std::string_view> classes;
};

constexpr std::size_t longest_shown_value = 100;

std::string shown_value(std::string_view value) {
  return value.empty() ? "nothing" : escape_line(shorten(value, longest_shown_value));
}

/// What one call returns or raises.
class CallTest : public RunMethod, public Aspect {
 public:
  explicit CallTest(Call call) : call_(std::move(call)) {}

  const Call& call() const { return call_; }

  std::string identity() const override { return "call " + call_.id(); }

  void adjust(const Problem&, RunRequest& request) const override {
    add_request(request, fmt::format("{}\n{}\n{}", call_.id(), call_.expression, call_.setup));
  }

  Pass run(const StepContext& context, const RunRequest& request, const Limits& limits) const override {
    Pass pass = RunMethod::run(context, request, limits);
    const Blob report = observe(context.problem(), pass.run).value();
    const Blob answer = context.data.answer();
    const CallOutcome seen(report);
    const CallOutcome wanted(answer);
    if (seen.kind == "unusable") {
      pass.failure.reset();
      pass.run.errors.clear();
    } else if (!pass.failure && !seen.has_returned() && !seen.has_raised()) {
      pass.failure = early_exit("the call");
    }
    if (pass.failure) {
      pass.failure->message = pass.failure->message.within(cause::during_call, {{"call", shown_call()}});
    }
    pass.ruling = pass.failure ? Ruling() : rule(context, answer, report).value();
    if (!pass.failure && seen.has_raised() && wanted.has_returned()) {
      pass.failure = {Verdict::RE, Cause::None, pass.ruling.message};
    }
    if (pass.ruling.accepted) return pass;
    // The message has all of a short value. What the call printed may help to debug it.
    const bool is_long = seen.has_returned() && wanted.has_returned() &&
                         std::max(seen.value.size(), wanted.value.size()) > longest_shown_value;
    if (!is_long) pass.ruling.difference.reset();
    pass.ruling.shown = is_long ? ShownTexts{"value", std::string(wanted.value), std::string(seen.value)}
                                : ShownTexts{"output", {}, pass.run.output};
    return pass;
  }

  std::optional<Blob> observe(const Problem&, const RunResult& run) const override {
    const Blob* report = run.file(report_file);
    return report != nullptr ? *report : Blob();
  }

  Blob as_answer(const StepContext& context, const Blob& observed) const override {
    const CallOutcome seen(observed);
    if (!seen.has_returned() && !seen.has_raised()) throw JudgeError("the reference exits during the call");
    if (seen.has_raised()) return fmt::format("raised\n{}", seen.value);
    return "returned\n" + answer_like(context.step(), std::string(seen.value)).str();
  }

  std::optional<Ruling> rule(const StepContext& context, const Blob& answer,
                             const std::optional<Blob>& report) const override {
    const CallOutcome wanted(answer);
    const CallOutcome seen(report.value());
    if (seen.kind == "unusable") {
      return Ruling{
          .message = {cause::unusable_call, {{"call", shown_call()}, {"why", as_message(seen.value)}}}};
    }
    Ruling ruling{.accepted = wanted.has_raised() && seen.is_a(wanted.value)};
    if (wanted.has_returned() && seen.has_returned()) {
      const bool is_truth =
          seen.kind == "returned number" && (wanted.value == "true" || wanted.value == "false");
      const std::string_view truth = seen.value == "1" ? "true" : seen.value == "0" ? "false" : seen.value;
      ruling = check_output(context, std::string(wanted.value), std::string(is_truth ? truth : seen.value));
      if (is_truth) ruling.difference.reset();
    }
    if (ruling.accepted) return ruling;
    Message did(seen.has_raised() ? cause::call_raised : cause::wrong_return,
                {{"call", shown_call()}, {"got", shown_value(seen.value)}});
    if (!seen.message.empty()) did = did.within(cause::with_error, {{"error", as_message(seen.message)}});
    ruling.message = context.step().rules->checker && ruling.message
                         ? did.within(cause::with_checker, {{"checker", ruling.message.text}})
                         : did.within(wanted.has_raised() ? cause::should_raise : cause::should_return,
                                      {{"expected", shown_value(wanted.value)}});
    return ruling;
  }

  void pack(const Blob& answer, KitEntry& entry) const override {
    const CallOutcome wanted(answer);
    if (!call_.setup.empty()) entry.keys["setup"] = call_.setup;
    entry.keys["call"] = call_.expression;
    entry.keys[wanted.has_raised() ? "raises" : "returns"] = std::string(wanted.value);
  }

 private:
  std::string shown_call() const {
    const std::string after = call_.setup.empty() ? "" : fmt::format("after `{}`, ", as_message(call_.setup));
    return after + as_message(call_.expression);
  }

  Call call_;
};

void read_call(const TestEntry& entry, Step& step) {
  const Yaml& keys = entry.keys;
  if (!keys.find("call")) keys.fail("'setup', 'returns' and 'raises' go only with 'call'");
  if (step.rules->interactor) keys.at("call").fail("a call does not go with an interactor");
  Call call{.expression = replace_all(trim(keys.at("call").text()), "\n", " ")};
  if (call.expression.ends_with(';')) call.expression.pop_back();
  if (call.expression.empty()) keys.at("call").fail("write the call here, as in \"sqr(9)\"");
  if (const auto setup = keys.find("setup")) call.setup = setup->text();
  const auto test = std::make_shared<CallTest>(std::move(call));
  step.method = test;
  Expectation expectation{test};
  for (const auto& [key, kind] : {std::pair{"returns", "returned"}, {"raises", "raised"}}) {
    const auto value = keys.find(key);
    if (!value) continue;
    if (expectation.answer) value->fail("a call cannot both return and raise; remove one of the two");
    if (!value->is_text()) value->fail(fmt::format("put the value in quotes, as in {}: \"[1, 2]\"", key));
    if (key == std::string_view("returns")) check_pattern(step, Blob(value->text()), *value);
    expectation.answer = Blob(fmt::format("{}\n{}", kind, value->text()));
  }
  if (!keys.find("out") && !step.expect.front().answer) step.expect.erase(step.expect.begin());
  step.expect.insert(step.expect.begin(), std::move(expectation));
}

/// The visible calls share one build, and the hidden ones another, so that no visible test holds a hidden
/// call.
void gather_calls(Problem& problem) {
  struct Batch {
    std::map<std::string, Call> calls;
    std::vector<Step*> steps;
  };
  std::map<std::string, Batch> batches;
  for (TestCase& test : problem.tests) {
    for (const Expectation& expectation : test.step.expect) {
      const auto* aspect = dynamic_cast<const CallTest*>(expectation.aspect.get());
      if (aspect == nullptr) continue;
      Batch& batch = batches[Fingerprint()(test.hidden, test.step.build).digest()];
      batch.calls.emplace(aspect->call().id(), aspect->call());
      batch.steps.push_back(&test.step);
    }
  }
  for (const auto& [key, batch] : batches) {
    const auto driver = call_driver(list_of(batch.calls, [](const auto& entry) { return entry.second; }));
    for (Step* step : batch.steps) set_driver(*step, driver);
  }
}

}  // namespace

TestKind call_kind() {
  return {.keys = {"call", "setup", "returns", "raises"},
          .read = read_call,
          .goes_with = {{"in", "files", "answers", "verbatim", "out", "err", "output_files", "compare",
                         "arguments", "extra_files", "memcheck"}},
          .finish = gather_calls};
}

}  // namespace judge
