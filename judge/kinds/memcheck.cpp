#include <fmt/format.h>

#include <pugixml.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/aspect.hpp"
#include "kinds/kinds.hpp"
#include "toolchain/valgrind.hpp"

namespace judge {
namespace {

constexpr const char* memcheck_report = ".memcheck.xml";

bool manages_own_memory(const Language& language) { return language.conventions == Conventions::Gcc; }

/// ` at file:line` for the innermost frame that is the submission's own; empty if none is.
std::string at_own_line(pugi::xml_node stack) {
  for (const auto frame : stack.children("frame")) {
    const bool is_own = has_text(frame.child_value("obj"), "/program/") &&
                        !std::string_view(frame.child_value("dir")).starts_with("/usr/");
    if (is_own && frame.child("line")) {
      return fmt::format(" at {}:{}", escape_line(frame.child_value("file")),
                         escape_line(frame.child_value("line")));
    }
  }
  return "";
}

std::string describe_memory_error(pugi::xml_node error) {
  const std::string kind = error.child_value("kind");
  const std::string place = at_own_line(error.child("stack"));
  if (kind.starts_with("Leak")) {
    return fmt::format("memory leak: {} allocated{} and never freed",
                       plural(error.child("xwhat").child("leakedbytes").text().as_ullong(), "byte"), place);
  }
  const std::string_view address = error.child_value("auxwhat");
  const std::string other_place = at_own_line(error.child("stack").next_sibling("stack"));
  std::string what = to_lower(error.child_value("what"));
  if (kind == "InvalidRead" || kind == "InvalidWrite") {
    what =
        fmt::format("it {} ", kind == "InvalidRead" ? "reads" : "writes") +
        (has_text(address, " free'd") && has_text(address, " inside ") ? "memory that was freed" + other_place
         : other_place.empty()                                         ? "memory that is not its own"
                               : "outside the block that was allocated" + other_place);
  } else if (kind == "InvalidFree") {
    what = "it frees memory that was freed already, or never allocated";
  } else if (kind == "MismatchedFree") {
    what = "free goes with malloc, delete with new, and delete[] with new[]";
  } else if (kind.starts_with("Uninit")) {
    what = "it uses a value that was never set";
  }
  return fmt::format("memory error{}: {}", place, escape_line(shorten(what, 200)));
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
    return Ruling{
        .message = root ? describe_memory_error(root.child("error"))
                        : fmt::format("the program removed {}, the memory check's report", memcheck_report),
        .exhibit = Exhibit{std::string(memory_subject)}};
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
