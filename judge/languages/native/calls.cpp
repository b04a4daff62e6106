#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "kinds/call_drivers.hpp"
#include "languages/native/assets.hpp"
#include "languages/native/call_units.hpp"
#include "languages/native/includes.hpp"
#include "languages/native/parts.hpp"

namespace judge::native {
namespace {

/// The student's own functions, outside any namespace, that the call names bare.
std::vector<std::string> own_functions(const Call& call, const CallTargets& targets,
                                       const Language& language) {
  std::vector<std::string> names = CallNames(call, *language.support).called;
  std::erase_if(names, [&](const std::string& name) {
    const auto [source, binding] = targets.home_of(name);
    return binding == nullptr || binding->kind != Binding::Kind::Function ||
           !source->code.is_top(binding->at) || source->code.nesting(binding->at).block != no_token;
  });
  return names;
}

/// After `using namespace std`, a bare `gcd(4, 6)` may prefer the library's template. `::gcd` does not.
std::string with_global_scope(const std::string& text, const std::vector<std::string>& functions) {
  const Outline code(text, cpp_language);
  std::string qualified = text;
  for (std::size_t at = code.size(); at-- > 0;) {
    if (contains(functions, code[at].text) && code.is(at + 1, "(") && !is_member(code, at)) {
      qualified.insert(code[at].offset, " ::");
    }
  }
  return qualified;
}

CallCode c_code_of(const Call& call, const CallTargets& targets, const Language& language) {
  if (const std::string name = targets.missing(call).first(); !name.empty()) {
    return refusing_code(missing_definition + name);
  }
  const auto functions = own_functions(call, targets, language);
  CallCode code = code_of(call, "#include");
  // A header may define a macro for a function of the library's, as for `isdigit`.
  for (const std::string& name : functions) code.imports += fmt::format("#undef {}\n", name);
  if (is_cpp(language)) code.body = with_global_scope(code.body, functions);
  return code;
}

void put_c_call(BuildPlan& plan, const Call& call, const CallCode& code) {
  put_file(plan, code_name(call) + ".inc",
           fmt::format("{}__attribute__((noinline)) void {}(void) {{\n{}\n}}\n", code.imports,
                       code_name(call), code.body));
}

/// The course's flags are for the student's code. C lets a call with wrong types pass with a warning.
std::string settings_for_calls(bool is_c) {
  std::string text;
  for (const char* warning : {"missing-declarations", "unused-variable", "pedantic", "redundant-decls"}) {
    text += fmt::format("#pragma GCC diagnostic ignored \"-W{}\"\n", warning);
  }
  if (!is_c) return text;
  text +=
      "#include <stdbool.h>\n#include <stddef.h>\n#pragma GCC diagnostic ignored \"-Wmissing-prototypes\"\n";
  for (const char* warning :
       {"implicit-function-declaration", "int-conversion", "incompatible-pointer-types"}) {
    text += fmt::format("#pragma GCC diagnostic error \"-W{}\"\n", warning);
  }
  return text;
}

/// The compiler works out `strlen("abc")` by itself, whatever the student's `strlen` would return. A
/// precompiled header would bring that knowledge back.
void turn_off_built_ins(BuildPlan& plan, const CallTargets& targets) {
  const auto is_librarys = [](const auto& home) {
    return ::dlsym(RTLD_DEFAULT, home.first.c_str()) != nullptr;
  };
  if (std::ranges::none_of(targets.homes(), is_librarys)) return;
  plan.flags.emplace_back("-fno-builtin");
  plan.may_accelerate = false;
}

/// The code that starts a call and reports its outcome is compiled once for all submissions.
void add_reporting(BuildPlan& plan, const std::string& header, const std::string& source) {
  Harness harness{{.language = plan.language, .flags = plan.language->flags, .is_submission = false},
                  "the driver for calls does not compile with the course's flags"};
  for (const std::string& name : {header, source}) {
    put_file(harness.plan, name, std::string(native_asset("call/" + name)));
  }
  // With built-ins, the compiler could bring in a call of a function that the submission defines.
  harness.plan.last_arguments = {"-O0", "-fno-builtin", "-w", "-c", source};
  plan.harness = std::make_shared<Harness>(std::move(harness));
  put_file(plan, header, std::string(native_asset("call/" + header)));
  plan.last_arguments.insert(plan.last_arguments.end(), {"-x", "none", harness_object, start_at_wrapper});
}

void add_c_calls(BuildPlan& plan, const std::vector<Call>& calls, const CallTargets& targets) {
  const bool is_c = !is_cpp(*plan.language);
  if (!is_c) plan.need = &cpp_need;
  const std::string header = is_c ? "judge_calls.h" : cpp_calls_header;
  std::string start;
  std::string choice;
  for (const Call& call : calls) {
    put_c_call(plan, call, c_code_of(call, targets, *plan.language));
    start += fmt::format("void {}(void);\n", code_name(call));
    choice += fmt::format("if (judge_is_wanted(\"{}\")) {}();\n", call.id, code_name(call));
  }
  start += fmt::format("void judge_make_call(void) {{\n{}}}\n", choice);
  const std::vector<CallUnit> units = take_call_units(plan, calls, targets);
  for (std::size_t index = 0; index < units.size(); ++index) {
    std::string text = fmt::format("#include \"{}\"\n{}{}", header, units[index].includes,
                                   settings_for_calls(is_c) + units[index].prototypes);
    for (const Call* call : units[index].calls) {
      text += fmt::format("#include \"{}.inc\"\n", code_name(*call));
    }
    put_source(plan,
               fmt::format("judge_calls{}.{}", index == 0 ? "" : std::to_string(index), is_c ? "c" : "cpp"),
               index == 0 ? text + start : text);
  }
  add_reporting(plan, header, is_c ? "judge_report.c" : "judge_report.cpp");
  turn_off_built_ins(plan, targets);
}

}  // namespace

const CallSupport call_support{
    .add_calls = add_c_calls,
    .put_call = put_c_call,
    .missing_name = {"not declared", "implicit declaration", "undeclared", "undefined reference",
                     "no member named", "is not a member", "unknown type name", "does not name a type",
                     "has not been declared"},
    .habits = {.has_tuples = false, .prints_loosely = true, .truth_is_number = true, .rounding = 1e-14}};

}  // namespace judge::native
