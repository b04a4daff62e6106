#include <fmt/format.h>

#include <pugixml.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/aspect.hpp"
#include "kinds/kinds.hpp"
#include "kinds/wording.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/valgrind.hpp"

namespace judge {
namespace {

constexpr const char* memcheck_report = ".memcheck.xml";

bool manages_own_memory(const Language& language) { return builds_of(language).links_objects; }

/// The innermost frame that is the submission's own; an empty node if none is.
pugi::xml_node own_frame(pugi::xml_node stack) {
  return stack.find_child([](pugi::xml_node frame) {
    return has_text(frame.child_value("obj"), "/program/") && frame.child("line") &&
           !std::string_view(frame.child_value("dir")).starts_with("/usr/");
  });
}

/// ` at file:line`, or empty.
std::string at_own_line(pugi::xml_node stack) {
  const pugi::xml_node frame = own_frame(stack);
  return frame ? escape_line(fmt::format(" at {}:{}", frame.child_value("file"), frame.child_value("line")))
               : "";
}

Message memory_error_in(pugi::xml_node error) {
  const std::string kind = error.child_value("kind");
  const MessageValue place("place", at_own_line(error.child("stack")));
  if (kind.starts_with("Leak")) {
    const auto size = error.child("xwhat").child("leakedbytes").text().as_ullong();
    return {cause::memory_leak, {place, {"size", plural(size, "byte")}}};
  }
  if (kind == "InvalidRead" || kind == "InvalidWrite") {
    const std::string_view address = error.child_value("auxwhat");
    const std::string other_place = at_own_line(error.child("stack").next_sibling("stack"));
    const bool was_freed = has_text(address, " free'd") && has_text(address, " inside ");
    return {was_freed             ? cause::freed_memory
            : other_place.empty() ? cause::foreign_memory
                                  : cause::outside_block,
            {place, {"access", kind == "InvalidRead" ? "reads" : "writes"}, {"other_place", other_place}}};
  }
  if (kind == "InvalidFree") return {cause::invalid_free, {place}};
  if (kind == "MismatchedFree") return {cause::mismatched_free, {place}};
  if (kind.starts_with("Uninit")) return {cause::unset_value, {place}};
  return {cause::other_memory_error,
          {place, {"error", escape_line(shorten(to_lower(error.child_value("what")), 200))}}};
}

Message describe_memory_error(pugi::xml_node error) {
  Message message = memory_error_in(error);
  if (const pugi::xml_node frame = own_frame(error.child("stack"))) {
    for (const char* name : {"file", "line"}) {
      message.values.emplace_back(name, escape_line(frame.child_value(name)));
    }
  }
  return message;
}

/// Runs a C or C++ program under valgrind. In other languages, the test is an ordinary one.
class MemcheckAspect : public Aspect {
 public:
  std::string identity() const override { return "memcheck"; }

  std::vector<std::string> packages() const override { return {"valgrind"}; }

  void instrument(const Language& language, RunRequest& request, Duration& time_limit) const override {
    if (!manages_own_memory(language)) return;
    const auto& valgrind = find_valgrind();
    if (!valgrind) throw JudgeError("'memcheck' needs valgrind; install the package valgrind");
    RunLimits& limits = request.limits;
    run_under(*valgrind,
              {"--quiet", "--xml=yes", fmt::format("--xml-file={}", memcheck_report), "--vgdb=no",
               "--log-file=/dev/null", "--leak-check=full", "--show-leak-kinds=definite",
               "--child-silent-after-fork=yes", "--read-inline-info=no", "--max-stackframe=1000000000",
               fmt::format("--main-stacksize={}", std::min(limits.stack, 256 * MiB))},
              request);
    request.collect.emplace_back(memcheck_report);
    for (Duration* time : {&time_limit, &limits.cpu, &limits.wall}) *time = *time * 20 + 3s;
    limits.cpu += 2s;
    limits.wall += 2s;
    limits.memory = 2 * limits.memory + 256 * MiB;
    limits.files += 4 * MiB;
  }

  std::optional<Blob> observe(const Problem&, const RunResult& run) const override {
    const Blob* report = run.file(memcheck_report);
    return report != nullptr ? *report : Blob();
  }

  std::optional<Ruling> rule(const StepContext& context, const Blob&,
                             const std::optional<Blob>& observed) const override {
    if (context.language == nullptr || !manages_own_memory(*context.language)) return std::nullopt;
    // The report of a program that was stopped at the end of a dialogue is cut short, but its errors count.
    const Blob report = observed.value_or(Blob());
    pugi::xml_document document;
    document.load_buffer(report.view().data(), report.size());
    const pugi::xml_node root = document.child("valgrindoutput");
    if (root && !root.child("error")) return std::nullopt;
    return Ruling{.message = root ? describe_memory_error(root.child("error"))
                                  : Message(cause::removed_report, {{"file", memcheck_report}}),
                  .shown = ShownTexts{subject::memory}};
  }

  void pack(const Blob&, KitEntry& entry) const override { entry.keys["memcheck"] = true; }
};

void read_memcheck(const TestEntry& entry, Step& step) {
  if (!entry.keys.at("memcheck").flag()) return;
  const auto debuggable = [](Recipe recipe) {
    recipe.debuggable = true;
    return std::make_shared<const Recipe>(std::move(recipe));
  };
  static const auto plain = debuggable({});
  step.build = step.build ? debuggable(*step.build) : plain;
  step.expect.push_back({std::make_shared<MemcheckAspect>(), Blob()});
}

}  // namespace

TestKind memcheck_kind() { return {{"memcheck"}, read_memcheck}; }

}  // namespace judge
