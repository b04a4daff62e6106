#include <array>

#include "base/text.hpp"
#include "kinds/kinds.hpp"
#include "model/class_result.hpp"

namespace judge {
namespace {

/// What a person marks. The judge only keeps its points open; classroom/marking.hpp fills them in.
class ManualAspect : public SourceAspect {
 public:
  explicit ManualAspect(std::string title) : title_(std::move(title)) {}

  std::string identity() const override { return "manual " + title_; }

  TestResult inspect(const Problem&, const Program&, const Language&) const override {
    return {.verdict = Verdict::SKIP};
  }

  void pack(const Blob&, KitEntry& entry) const override { entry.keys["manual"] = title_; }

 private:
  std::string title_;
};

void read_manual(const TestEntry& entry, Step& step) {
  const Yaml title = entry.keys.at("manual");
  const Yaml name = entry.keys.find("name").value_or(title);
  if (contains(std::array{override_item, adjust_item, accept_item, excused_item}, name.text())) {
    name.fail(in_quotes(name.text()) + " has its own meaning in marks.csv; choose another name");
  }
  if (const auto gate = entry.keys.find("gate"); gate && gate->flag()) {
    gate->fail("a manual test gives points and never fails, so it cannot be a gate");
  }
  inspect_sources(step, std::make_shared<ManualAspect>(title.text()));
  step.manual = true;
}

}  // namespace

TestKind manual_kind() { return {{"manual"}, read_manual, std::vector<std::string>()}; }

}  // namespace judge
