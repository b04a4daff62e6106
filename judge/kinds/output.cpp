#include "base/unicode.hpp"
#include "grading/checking.hpp"
#include "kinds/kinds.hpp"

namespace judge {
namespace {

/// Standard output, or the problem's output file.
class OutputAspect : public Aspect {
 public:
  std::string identity() const override { return "output"; }

  void adjust(const Problem& problem, RunRequest& request) const override {
    if (!problem.output_file.empty()) request.collect = {"*"};
  }

  std::optional<Blob> observe(const Problem& problem, const RunResult& run) const override {
    const Blob* output = problem.output_file.empty() ? &run.output : run.file(problem.output_file);
    return output != nullptr ? std::optional(*output) : std::nullopt;
  }

  std::optional<Ruling> rule(const StepContext& context, const Blob& answer,
                             const std::optional<Blob>& observed) const override {
    if (observed) return check_output(context, answer, *observed);
    return Ruling{.message = "the output belongs in the file " + escape_line(context.problem().output_file) +
                             ", which was not written"};
  }

  void pack(const Blob& answer, KitEntry& entry) const override {
    entry.files[entry.stem + ".ans"] = answer;
    if (!entry.keys["files"]) entry.keys["answers"]["out"] = entry.stem + ".ans";
  }
};

void read_stated_output(const TestEntry& entry, Step& step) {
  if (entry.keys.find("files") || entry.keys.find("generate")) {
    entry.keys.at("out").fail("'out' goes only with 'in', or with no input");
  }
  step.expect.front().answer = inline_data(entry.keys.at("out"));
}

}  // namespace

TestKind output_kind() { return {{"out"}, read_stated_output}; }

std::shared_ptr<const Aspect> output_aspect() { return std::make_shared<OutputAspect>(); }

}  // namespace judge
