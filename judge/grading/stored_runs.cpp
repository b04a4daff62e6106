#include "grading/stored_runs.hpp"

#include "base/hash.hpp"
#include "base/wire.hpp"

namespace judge {
namespace {

constexpr const char* compiler_line = "compiler";

template <class Wire, class Test>
void transfer_result(Wire& wire, Test& test) {
  wire(test.verdict, test.close, test.cpu, test.wall, test.memory, test.fraction, test.awarded, test.message,
       test.cause, test.output_digest);
}

template <class Wire, class Shown>
void transfer_evidence(Wire& wire, Shown& evidence) {
  for (auto* part : {&evidence.input, &evidence.expected, &evidence.output}) {
    wire(part->text, part->first_line, part->first_column, part->whole_size, part->cut_at_end, part->mark);
  }
  wire(evidence.errors);
}

std::string runs_name(Engine& engine, const BuildPlan& plan) {
  Hasher hasher;
  hasher.add("runs").add(engine.machine()).add(plan.key).add(engine.course().time_factor);
  const Language& language = *plan.language;
  hasher.add(language.time_factor).add(language.extra_memory);
  return hasher.add(language.out_of_memory).add(language.stack_overflow).add(language.crash).digest();
}

}  // namespace

std::string key_of_test(ProblemTools& tools, const TestData& data) {
  const Limits& limits = tools.problem().limits;
  const OutputRules& checking = tools.checking(data);
  Hasher hasher;
  hasher.add(tools.key_of_input(data)).add(data.answer.digest()).add(tools.key_of(checking));
  hasher.add(limits.time.count()).add(limits.memory);
  // Points from a testlib checker are an AC only if they are all of the test's.
  if (checking.checker || checking.interactor) hasher.add(data.test->points);
  return hasher.digest();
}

StoredRuns::StoredRuns(Engine& engine, const BuildPlan& plan)
    : table_(engine.cache(), runs_name(engine, plan)) {}

std::optional<std::string> StoredRuns::compiler_output() {
  const auto stored = table_.get(compiler_line);
  return stored ? std::optional(stored->str()) : std::nullopt;
}

void StoredRuns::store_compiler_output(const std::string& output) { table_.put(compiler_line, output); }

std::optional<TestResult> StoredRuns::find(const std::string& test_key, const TestCase& test) {
  const auto stored = table_.get(test_key);
  if (!stored) return std::nullopt;
  WireReader reader(stored->view());
  TestResult result{.name = test.name, .hidden = test.hidden};
  transfer_result(reader, result);
  if (!reader.at_end()) {
    const auto evidence = std::make_shared<Evidence>();
    transfer_evidence(reader, *evidence);
    result.evidence = evidence;
  }
  return result;
}

void StoredRuns::store(const std::string& test_key, const TestResult& result) {
  if (result.verdict == Verdict::JE || result.cause == Cause::Idle) return;
  WireWriter writer;
  transfer_result(writer, result);
  if (result.evidence) transfer_evidence(writer, *result.evidence);
  table_.put(test_key, writer.bytes());
}

}  // namespace judge
