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
  explicit CallDriver(std::vector<CallForms> calls) : calls_(std::move(calls)) {
    const auto id_of = [](const CallForms& forms) { return forms.begin()->second.id; };
    identity_ = Hasher().add("calls").add(list_of(calls_, id_of)).digest();
  }

  std::string identity() const override { return identity_; }

  void adapt(BuildPlan& plan) const override {
    const CallSupport* support = plan.language->support->calls;
    const std::vector<Call> calls = calls_in(*plan.language);
    if (support != nullptr && !calls.empty()) {
      return support->add_calls(plan, calls, CallTargets(plan, calls));
    }
    const CallForms& forms = calls_.front();
    const std::string languages = forms.contains("")
                                      ? names_of_families(has_calls, "or")
                                      : join(list_of(forms, [](auto& form) { return form.first; }), " or ");
    plan.refusal = {cause::no_calls_in_language,
                    {{"language", plan.language->name}, {"languages", languages}}};
  }

  bool mend(BuildPlan& plan, std::string_view messages) const override {
    const CallSupport& support = *plan.language->support->calls;
    if (support.put_call == nullptr) return false;
    const auto errors = compiler_errors(messages, *plan.language->support);
    bool has_changed = false;
    for (const Call& call : calls_in(*plan.language)) {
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
  std::vector<Call> calls_in(const Language& language) const {
    std::vector<Call> calls;
    for (const CallForms& forms : calls_) {
      if (const Call* call = form_for(forms, language)) calls.push_back(*call);
    }
    return calls;
  }

  std::vector<CallForms> calls_;
  std::string identity_;
};

}  // namespace

const Call* form_for(const CallForms& forms, const Language& language) {
  for (const std::string& key : {language.id, std::string(language.support->family), std::string()}) {
    if (forms.contains(key)) return &forms.at(key);
  }
  return nullptr;
}

std::string code_name(const Call& call) { return "judge_call_" + call.id; }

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

void start_script_driver(BuildPlan& plan, const std::vector<Call>& calls, const CallTargets& targets,
                         const std::string& name, std::string_view text) {
  std::string homes;
  for (const auto& [word, home] : targets.homes()) homes += fmt::format("{}\t{}\n", word, home.source->name);
  for (const Call& call : calls) {
    const MissingNames missing = targets.missing(call);
    put_file(plan, code_name(call) + ".txt",
             join({call.expression, join(CallNames(call, *plan.language->support).free, " "),
                   join(missing.all_of, " "), join(missing.one_of, " "), call.setup},
                  "\n"));
  }
  put_file(plan, "judge-sources", join(plan.sources, "\n"));
  put_file(plan, "judge-homes", homes);
  put_file(plan, name, std::string(text));
  plan.main_file = name;
}

std::shared_ptr<const Driver> call_driver(std::vector<CallForms> calls) {
  return std::make_shared<CallDriver>(std::move(calls));
}

}  // namespace judge
