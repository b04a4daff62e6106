#include "kinds/call.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compare/loose.hpp"
#include "compare/pattern.hpp"
#include "grading/checking.hpp"
#include "grading/run_method.hpp"
#include "kinds/call_forms.hpp"
#include "kinds/call_outcome.hpp"
#include "kinds/driving.hpp"
#include "kinds/text_answers.hpp"
#include "kinds/wording.hpp"
#include "model/fingerprint.hpp"

namespace judge {
namespace {

/// What one call returns or raises.
class CallTest : public RunMethod, public Aspect {
 public:
  CallTest(CallForms forms, bool has_pattern) : forms_(std::move(forms)), has_pattern_(has_pattern) {}

  const CallForms& forms() const { return forms_; }
  const std::string& id() const { return forms_.begin()->second.id; }

  std::string identity() const override { return "call " + id(); }

  /// Drivers read only the id. Diagnosis learns from the rest which functions the test uses.
  void adjust(const Problem&, RunRequest& request) const override {
    std::string text = id();
    for (const auto& [language, call] : forms_) text += fmt::format("\n{}\n{}", call.expression, call.setup);
    add_request(request, std::move(text));
    request.limits.files *= 3;  // The report holds the value twice, once with escapes.
  }

  Pass run(const StepContext& context, const RunRequest& request, const Limits& limits) const override {
    const std::string call = shown_call(context);
    Pass pass = RunMethod::run(context, request, limits);
    const Blob report = observe(context.problem(), pass.run).value();
    const Blob answer = context.data.answer();
    const CallOutcome seen(report);
    if (seen.kind == "unusable") {
      pass.failure.reset();
      pass.run.errors.clear();
    } else if (!pass.failure && !seen.has_returned() && !seen.has_raised()) {
      pass.failure = early_exit("the call");
    }
    if (pass.failure) {
      pass.failure->message = pass.failure->message.within(cause::during_call, {{"call", call}});
    }
    pass.ruling = pass.failure ? Ruling() : rule(context, answer, report).value();
    if (!pass.failure && seen.has_raised() && CallOutcome(answer).has_returned()) {
      pass.failure = {Verdict::RE, Cause::None, pass.ruling.message};
    }
    // The message has all of a short value. What the call printed may help to debug it.
    if (!pass.ruling.accepted && !pass.ruling.shown) pass.ruling.shown = {"output", {}, pass.run.output};
    return pass;
  }

  std::optional<Blob> observe(const Problem&, const RunResult& run) const override {
    const Blob* report = run.file(report_file);
    return report != nullptr ? *report : Blob();
  }

  Blob as_answer(const StepContext& context, const Blob& observed) const override {
    const CallOutcome seen(observed);
    if (!seen.has_returned() && !seen.has_raised()) {
      throw JudgeError("the reference exits during the call, or the call has no form for its language");
    }
    if (has_text(seen.value, "a pointer") && !has_text(seen.whole_value, "\"") &&
        !has_text(seen.whole_value, "'")) {
      throw JudgeError(
          "the call returns a pointer, and any other would pass for it; test what it points to, as in "
          "*find(a, 3) or find(a, 3) - a, or state returns: \"a pointer\" if any but null will do");
    }
    return answer_of_call(context.step(), seen);
  }

  std::optional<Ruling> rule(const StepContext& context, const Blob& answer,
                             const std::optional<Blob>& report) const override {
    const CallOutcome seen(report.value());
    const std::string call = shown_call(context);
    if (seen.kind != "unusable") return rule_on_call(context, call, CallOutcome(answer), seen);
    return Ruling{.message = {cause::unusable_call, {{"call", call}, {"why", as_message(seen.value)}}}};
  }

  std::vector<Asked> asked(const Blob& answer) const override {
    std::vector<Asked> all;
    for (const auto& [language, call] : forms_) {
      const std::string suffix = language.empty() ? "" : " in " + language;
      if (!call.setup.empty()) all.push_back({"setup" + suffix, call.setup});
      all.push_back({"call" + suffix, call.expression});
    }
    const CallOutcome wanted(answer);
    const auto text = has_pattern_ && wanted.has_returned() ? text_of_pattern(pattern_in(wanted.value))
                                                            : std::string(wanted.value);
    all.push_back({wanted.has_raised() ? "raises"
                   : text              ? "returns"
                                       : "regular expression for the value",
                   text.value_or(std::string(wanted.value))});
    return all;
  }

  void pack(const Blob& answer, KitEntry& entry) const override {
    const CallOutcome wanted(answer);
    pack_call_forms(forms_, entry);
    entry.keys[wanted.has_raised() ? "raises" : "returns"] = std::string(wanted.value);
  }

 private:
  std::string shown_call(const StepContext& context) const {
    const Call* call = form_for(forms_, *context.language);
    if (call == nullptr) {
      throw JudgeError(
          fmt::format("'call' has no form for {}, though other calls have; add one", context.language->id));
    }
    const std::string after = call->setup.empty() ? "" : fmt::format("after `{}`, ", as_message(call->setup));
    return after + as_message(call->expression);
  }

  CallForms forms_;
  bool has_pattern_;
};

void read_call(const TestEntry& entry, Step& step) {
  const Yaml& keys = entry.keys;
  if (!keys.find("call")) keys.fail("'setup', 'defines', 'returns' and 'raises' go only with 'call'");
  if (step.rules->interactor) keys.at("call").fail("a call does not go with an interactor");
  const auto test = std::make_shared<CallTest>(read_call_forms(entry), wants_patterns(step));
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
    std::map<std::string, CallForms> calls;
    std::vector<Step*> steps;
  };
  std::map<std::string, Batch> batches;
  for (TestCase& test : problem.tests) {
    for (const Expectation& expectation : test.step.expect) {
      const auto* aspect = dynamic_cast<const CallTest*>(expectation.aspect.get());
      if (aspect == nullptr) continue;
      Batch& batch = batches[Fingerprint()(test.hidden, test.step.build).digest()];
      batch.calls.emplace(aspect->id(), aspect->forms());
      batch.steps.push_back(&test.step);
    }
  }
  for (const auto& [key, batch] : batches) {
    const auto driver = call_driver(list_of(batch.calls, [](const auto& entry) { return entry.second; }));
    for (Step* step : batch.steps) set_driver(*step, driver);
  }
}

}  // namespace

const CallForms* call_forms_of(const Step& step) {
  const auto* call = dynamic_cast<const CallTest*>(step.method.get());
  return call != nullptr ? &call->forms() : nullptr;
}

std::vector<TestCase> with_other_calls(const TestCase& test, std::vector<Call> calls) {
  for (Call& call : calls) call.id = Fingerprint()(call.setup, call.expression).digest().substr(0, 16);
  const auto all_forms = list_of(calls, [](const Call& call) { return CallForms{{"", call}}; });
  TestCase copy = test;
  set_driver(copy.step, call_driver(all_forms));
  return list_of(all_forms, [&](const CallForms& forms) {
    const auto call = std::make_shared<CallTest>(forms, wants_patterns(test.step));
    copy.step.method = call;
    copy.step.expect = {{call}};
    return copy;
  });
}

TestKind call_kind() {
  return {.keys = {"call", "setup", "defines", "returns", "raises"},
          .read = read_call,
          .goes_with = {{"in", "files", "answers", "verbatim", "out", "err", "output_files", "compare",
                         "arguments", "extra_files", "memcheck"}},
          .finish = gather_calls};
}

}  // namespace judge
