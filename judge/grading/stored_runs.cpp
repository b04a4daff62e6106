#include "grading/stored_runs.hpp"

#include "base/text.hpp"
#include "base/wire.hpp"
#include "model/fingerprint.hpp"

namespace judge {
namespace {

constexpr const char* compiler_line = "compiler";

template <class Wire, class Test>
void transfer_result(Wire& wire, Test& test) {
  wire(test.verdict, test.close, test.cpu, test.wall, test.memory, test.fraction, test.awarded, test.hint,
       test.staff_note, test.cause, test.output_digest);
}

template <class Wire, class Shown>
void transfer_evidence(Wire& wire, Shown& evidence) {
  for (auto* part : {&evidence.input, &evidence.expected, &evidence.output}) {
    wire(part->text, part->first_line, part->first_column, part->whole_size, part->cut_at_end, part->mark);
  }
  wire(evidence.errors, evidence.arguments, evidence.subject);
}

std::string runs_name(Engine& engine, const BuildPlan& plan) {
  return Fingerprint()("runs", engine.machine(), engine.course().time_factor, plan.key,
                       fingerprint_of(*plan.language).of_runs)
      .digest();
}

}  // namespace

StoredRuns::StoredRuns(Engine& engine, const BuildPlan& plan)
    : table_(engine.cache(), runs_name(engine, plan)) {}

std::optional<std::string> StoredRuns::compiler_output() {
  const auto stored = table_.get(compiler_line);
  return stored ? std::optional(stored->str()) : std::nullopt;
}

void StoredRuns::store_compiler_output(const std::string& output) { table_.put(compiler_line, output); }

bool StoredRuns::find(const std::string& test_key, TestResult& result) {
  const auto stored = table_.get(test_key);
  if (!stored) return false;
  WireReader reader(stored->view());
  transfer_result(reader, result);
  for (const auto& cause : reader.next<std::vector<std::string>>()) {
    add_cause(result, Message::decoded(cause));
  }
  if (!reader.at_end()) {
    const auto evidence = std::make_shared<Evidence>();
    transfer_evidence(reader, *evidence);
    while (!reader.at_end()) {
      Asked& asked = evidence->asked.emplace_back();
      reader(asked.label, asked.text);
    }
    result.evidence = evidence;
  }
  return true;
}

void StoredRuns::store(const std::string& test_key, const TestResult& result) {
  if (result.verdict == Verdict::JE || result.cause == Cause::Idle) return;
  WireWriter writer;
  transfer_result(writer, result);
  writer(list_of(result.causes, &Message::encoded));
  if (result.evidence) {
    transfer_evidence(writer, *result.evidence);
    for (const auto& [label, text] : result.evidence->asked) writer(label, text);
  }
  table_.put(test_key, writer.bytes());
}

}  // namespace judge
