#include <fmt/format.h>
#include <algorithm>

#include "base/text.hpp"
#include "kinds/call_drivers.hpp"
#include "languages/native/assets.hpp"
#include "languages/native/parts.hpp"
#include "source/facts.hpp"

namespace judge::native {
namespace {

/// The code of a call. It refuses a function that the student never names, so that the library's `strlen`
/// cannot answer for one that they left out.
CallCode c_code_of(const Call& call, const std::set<std::string>& mentioned) {
  const Code code = read_code(call.expression, cpp_language);
  const auto is_mentioned = [&](std::string_view name) { return mentioned.contains(std::string(name)); };
  const bool is_own =
      !call.setup.empty() || !code.is(1, "(") || std::ranges::any_of(names_used(code), is_mentioned);
  return is_own ? code_of(call, "#include")
                : refusing_code(fmt::format("{}{}", missing_definition, code[0].text));
}

void put_c_call(BuildPlan& plan, const Call& call, const CallCode& code) {
  put_file(plan, code_name(call) + ".inc",
           fmt::format("{}__attribute__((noinline)) void {}(void) {{\n{}\n}}\n", code.imports,
                       code_name(call), code.body));
}

/// The driver includes the files that the calls use, so that those need no header and may be static.
std::string include_used_files(BuildPlan& plan, const std::vector<Call>& calls) {
  const std::string text = text_of_calls(calls);
  const auto wanted = names_used(read_code(text, *plan.language->support));
  const bool has_one_source = plan.sources.size() == 1;
  std::string sources;
  std::string headers;
  for (SandboxFile& file : plan.files) {
    const bool is_header = fs::path(file.name).extension().string().starts_with(".h") &&
                           contains(plan.language->headers, fs::path(file.name).extension().string());
    if (!is_header && !contains(plan.sources, file.name)) continue;
    const auto names = global_names(read_code(file.content.view(), *plan.language->support));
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
  const bool is_c = !is_cpp(*plan.language);
  if (!is_c) plan.need = &cpp_need;
  std::set<std::string> mentioned;
  for (const SandboxFile& file : plan.files) {
    for (const auto name : names_used(read_code(file.content.view(), cpp_language))) mentioned.emplace(name);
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
    put_source(plan, "judge_report.c", std::string(native_asset("call/judge_report.c")));
  }
  std::string choice;
  for (const Call& call : calls) {
    put_c_call(plan, call, c_code_of(call, mentioned));
    text += fmt::format("#include \"{}.inc\"\n", code_name(call));
    choice += fmt::format("if (judge_is_wanted(\"{}\")) {}();\n", call.id(), code_name(call));
  }
  put_file(plan, header, std::string(native_asset("call/" + header)));
  put_source(plan, is_c ? "judge_calls.c" : "judge_calls.cpp",
             fmt::format("{}void judge_make_call(void) {{\n{}}}\n", text, choice));
  plan.last_arguments.emplace_back(start_at_wrapper);
}

}  // namespace

const CallSupport call_support{
    .add_calls = add_c_calls,
    .put_call = put_c_call,
    .missing_name = {"not declared", "implicit declaration", "undeclared", "undefined reference",
                     "no member named", "is not a member", "unknown type name", "does not name a type",
                     "has not been declared"}};

}  // namespace judge::native
