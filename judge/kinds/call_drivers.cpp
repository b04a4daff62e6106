#include "kinds/call_drivers.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "grading/failure_signs.hpp"
#include "kinds/wording.hpp"
#include "source/compiler_messages.hpp"

namespace judge {
namespace {

bool has_calls(const LanguageSupport& support) { return support.calls != nullptr; }

/// Why a call does not compile, in plain words.
std::string complaint_of(const CompilerMessage& error, const CallSupport& calls) {
  const std::string detail = shorten(trim(error.text + " " + error.explanation), 300);
  return has_any_phrase(error.text, calls.missing_name)
             ? missing_definition + detail
             : "does not fit the code; check the parameters and what is returned: " + detail;
}

class CallDriver : public Driver {
 public:
  explicit CallDriver(std::vector<Call> calls)
      : calls_(std::move(calls)), identity_(Hasher().add("calls").add(list_of(calls_, &Call::id)).digest()) {}

  std::string identity() const override { return identity_; }

  void adapt(BuildPlan& plan) const override {
    if (const CallSupport* calls = plan.language->support->calls) return calls->add_calls(plan, calls_);
    plan.refusal = {cause::no_calls_in_language,
                    {{"language", plan.language->name}, {"languages", names_of_families(has_calls, "or")}}};
  }

  bool mend(BuildPlan& plan, std::string_view messages) const override {
    const CallSupport& support = *plan.language->support->calls;
    if (support.put_call == nullptr) return false;
    const auto errors = compiler_errors(messages, *plan.language->support);
    bool has_changed = false;
    for (const Call& call : calls_) {
      const auto error =
          std::ranges::find_if(errors, [&](const auto& one) { return one.mentions(code_name(call)); });
      const auto is_mended = [&](const SandboxFile& file) {
        return file.name.starts_with(code_name(call)) && has_text(file.content.view(), "judge_unusable");
      };
      if (error == errors.end() || std::ranges::any_of(plan.files, is_mended)) continue;
      support.put_call(plan, call, refusing_code(complaint_of(*error, support)));
      has_changed = true;
    }
    return has_changed;
  }

 private:
  std::vector<Call> calls_;
  std::string identity_;
};

}  // namespace

std::string code_name(const Call& call) { return "judge_call_" + call.id(); }

CallCode code_of(const Call& call, std::string_view import_word) {
  CallCode code;
  for (const auto line : split_lines(call.setup)) {
    (trim(line).starts_with(import_word) ? code.imports : code.body).append(line).push_back('\n');
  }
  code.body += fmt::format(";\nJUDGE_REPORT({});", call.expression);
  return code;
}

CallCode refusing_code(std::string_view why) {
  const std::string text = replace_all(replace_all(replace_all(why, "\\", "\\\\"), "\"", "\\\""), "??", "?");
  return {.body = fmt::format("judge_unusable(\"{}\");", text)};
}

void start_script_driver(BuildPlan& plan, const std::string& name, std::string_view text) {
  put_file(plan, "judge-sources", join(plan.sources, "\n"));
  put_file(plan, name, std::string(text));
  plan.main_file = name;
}

std::string text_of_calls(const std::vector<Call>& calls) {
  std::string text;
  for (const Call& call : calls) text += call.setup + "\n" + call.expression + "\n";
  return text;
}

std::string Call::id() const { return Hasher().add(setup).add(expression).digest().substr(0, 16); }

std::shared_ptr<const Driver> call_driver(std::vector<Call> calls) {
  return std::make_shared<CallDriver>(std::move(calls));
}

}  // namespace judge
