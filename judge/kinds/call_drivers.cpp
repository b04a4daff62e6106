#include "kinds/call_drivers.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "kinds/assets.hpp"
#include "kinds/call_code.hpp"
#include "kinds/driving.hpp"
#include "source/facts.hpp"

namespace judge {
namespace {

std::string quoted_for_c(std::string_view text) {
  return '"' + replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "??", "?") + '"';
}

CallCode refusing_code(std::string_view why) {
  return {.body = fmt::format("judge_unusable({});", quoted_for_c(why))};
}

/// The library's `strlen` must not answer for one that the student left out.
CallCode c_code_of(const Call& call, const std::set<std::string>& mentioned) {
  const Code code = read_code(call.expression, Family::Cpp);
  const auto is_mentioned = [&](std::string_view name) { return mentioned.contains(std::string(name)); };
  const bool is_own =
      !call.setup.empty() || !code.is(1, "(") || std::ranges::any_of(names_used(code), is_mentioned);
  return is_own ? code_of(call) : refusing_code(fmt::format("{}{}", lacks_definition, code[0].text));
}

void put_c_call(BuildPlan& plan, const Call& call, const CallCode& code) {
  put_file(plan, code_name(call) + ".inc",
           fmt::format("{}__attribute__((noinline)) void {}(void) {{\n{}\n}}\n", code.imports,
                       code_name(call), code.body));
}

/// The driver includes the files that the calls use, so that those need no header and may be static.
std::string include_used_files(BuildPlan& plan, const std::vector<Call>& calls) {
  const std::string text = text_of_calls(calls);
  const auto wanted = names_used(read_code(text, plan.language->family));
  const bool has_one_source = plan.sources.size() == 1;
  std::string sources;
  std::string headers;
  for (SandboxFile& file : plan.files) {
    const bool is_header = fs::path(file.name).extension().string().starts_with(".h") &&
                           contains(plan.language->headers, fs::path(file.name).extension().string());
    if (!is_header && !contains(plan.sources, file.name)) continue;
    const auto names = global_names(read_code(file.content.view(), plan.language->family));
    const bool is_used = (is_header ? plan.sources.empty() : has_one_source) ||
                         std::ranges::any_of(wanted, [&](auto name) { return names.contains(name); });
    if (is_header) file.content = "#pragma once\n#line 1\n" + file.content.str();
    if (!is_used) continue;
    (is_header ? headers : sources) += fmt::format("#include \"{}\"\n", file.name);
    if (!is_header) std::erase(plan.sources, file.name);
  }
  return sources + headers;
}

void add_c_calls(BuildPlan& plan, const std::vector<Call>& calls) {
  const bool is_c = plan.language->family == Family::C;
  std::set<std::string> mentioned;
  for (const SandboxFile& file : plan.files) {
    for (const auto name : names_used(read_code(file.content.view(), Family::Cpp))) mentioned.emplace(name);
  }
  const std::string header = is_c ? "judge_calls.h" : "judge_calls.hpp";
  std::string text = fmt::format("#include \"{}\"\n{}", header, include_used_files(plan, calls));
  // The course's flags are for the student's code. C lets a call with wrong types pass with a warning.
  for (const char* warning : {"missing-declarations", "unused-variable", "pedantic"}) {
    text += fmt::format("#pragma GCC diagnostic ignored \"-W{}\"\n", warning);
  }
  if (is_c) {
    text +=
        "#include <stdbool.h>\n#include <stddef.h>\n#pragma GCC diagnostic ignored "
        "\"-Wmissing-prototypes\"\n";
    for (const char* warning :
         {"implicit-function-declaration", "int-conversion", "incompatible-pointer-types"}) {
      text += fmt::format("#pragma GCC diagnostic error \"-W{}\"\n", warning);
    }
    put_source(plan, "judge_report.c", call_asset("judge_report.c"));
  }
  std::string choice;
  for (const Call& call : calls) {
    put_c_call(plan, call, c_code_of(call, mentioned));
    text += fmt::format("#include \"{}.inc\"\n", code_name(call));
    choice += fmt::format("if (judge_is_wanted(\"{}\")) {}();\n", call.id(), code_name(call));
  }
  put_file(plan, header, call_asset(header));
  put_source(plan, is_c ? "judge_calls.c" : "judge_calls.cpp",
             fmt::format("{}void judge_make_call(void) {{\n{}}}\n", text, choice));
  plan.last_arguments.emplace_back(start_at_wrapper);
}

/// A script gets its call with the request.
void add_script_driver(BuildPlan& plan, const std::vector<Call>&) {
  put_file(plan, "judge-sources", join(plan.sources, "\n"));
  plan.main_file = plan.language->family == Family::Python ? "judge_calls.py" : "judge_calls.cjs";
  put_file(plan, plan.main_file, call_asset(plan.main_file));
}

struct CallingLanguage {
  void (*add_calls)(BuildPlan&, const std::vector<Call>&);
  void (*put_call)(BuildPlan&, const Call&, const CallCode&);  ///< Null where calls are not compiled.
};

const std::map<Family, CallingLanguage> calling_languages{
    {Family::C, {add_c_calls, put_c_call}},
    {Family::Cpp, {add_c_calls, put_c_call}},
    {Family::Java, {add_java_calls, put_java_call}},
    {Family::Python, {add_script_driver, nullptr}},
    {Family::JavaScript, {add_script_driver, nullptr}},
};

class CallDriver : public Driver {
 public:
  explicit CallDriver(std::vector<Call> calls)
      : calls_(std::move(calls)), identity_(Hasher().add("calls").add(list_of(calls_, &Call::id)).digest()) {}

  std::string identity() const override { return identity_; }

  void adapt(BuildPlan& plan) const override {
    plan.need = need_of_drivers(plan.language->family);
    const auto calling = calling_languages.find(plan.language->family);
    if (calling != calling_languages.end()) return calling->second.add_calls(plan, calls_);
    plan.refusal = fmt::format(
        "the tests call functions, which they cannot do in {}; use C, C++, Python, Java or "
        "JavaScript",
        plan.language->name);
  }

  bool mend(BuildPlan& plan, std::string_view messages) const override {
    const auto put_call = calling_languages.at(plan.language->family).put_call;
    bool has_changed = false;
    for (const Call& call : calls_) {
      const std::string complaint = complaint_about(code_name(call), messages);
      const auto is_mended = [&](const SandboxFile& file) {
        return file.name.starts_with(code_name(call)) && has_text(file.content.view(), "judge_unusable");
      };
      if (put_call == nullptr || complaint.empty() || std::ranges::any_of(plan.files, is_mended)) continue;
      put_call(plan, call, refusing_code(complaint));
      has_changed = true;
    }
    return has_changed;
  }

 private:
  std::vector<Call> calls_;
  std::string identity_;
};

}  // namespace

std::string call_asset(const std::string& name) { return std::string(kinds_asset("call/" + name)); }

std::string code_name(const Call& call) { return "judge_call_" + call.id(); }

CallCode code_of(const Call& call) {
  CallCode code;
  for (const auto line : split_lines(call.setup)) {
    const bool is_import = trim(line).starts_with("#include") || trim(line).starts_with("import ");
    (is_import ? code.imports : code.body).append(line).push_back('\n');
  }
  code.body += fmt::format(";\nJUDGE_REPORT({});", call.expression);
  return code;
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
