#include "languages/native/unwritten_names.hpp"

#include <dlfcn.h>

#include "base/match.hpp"
#include "base/text.hpp"
#include "kinds/bindings.hpp"
#include "languages/native/parts.hpp"
#include "source/imports.hpp"
#include "toolchain/project_layouts.hpp"

namespace judge::native {
namespace {

SandboxFile* tests_of(BuildPlan& plan) {
  const SourceFile* tests = plan.driver && plan.is_submission ? plan.driver->test_file() : nullptr;
  if (tests == nullptr) return nullptr;
  const auto found = std::ranges::find(plan.files, tests->name, &SandboxFile::name);
  return found == plan.files.end() ? nullptr : &*found;
}

/// Nothing declares the new names. No line moves.
bool rename_in_bodies(SandboxFile& tests, std::string_view suffix,
                      const std::function<bool(const Outline&, std::size_t)>& is_lacking) {
  const Blob original = tests.content;
  const Outline code(original.view(), cpp_language);
  std::string text = original.str();
  for (std::size_t at = code.size(); at-- > 0;) {
    if (code.is_name(at) && code.nesting(at).depth > 0 && is_lacking(code, at)) {
      text.insert(code[at].offset + code[at].text.size(), suffix);
    }
  }
  tests.content = text;
  return text.size() > original.size();
}

/// Whether the library could answer for this name, which the missing header may have been meant to declare.
bool has_namesake_in_library(const Outline& code, std::size_t at) {
  const std::string name(code[at].text);
  if (is_member(code, at)) return false;
  return lists_word(name_rules.value_types, name) ||
         (code.is(at + 1, "(") &&
          (lists_word(name_rules.library_names, name) || ::dlsym(RTLD_DEFAULT, name.c_str()) != nullptr));
}

bool includes_students_file(const SandboxFile& tests, const BuildPlan& plan) {
  return std::ranges::any_of(
      imports_of(read_code(tests.content.view(), cpp_language)), [&](const Import& one) {
        return std::ranges::any_of(plan.files, [&](const SandboxFile& file) {
          return ends_with_path(file.name, one.name) && !plan.provided_names.contains(file.name) &&
                 !file.name.starts_with("judge");
        });
      });
}

}  // namespace

bool add_unwritten_header(BuildPlan& plan, const std::vector<CompilerMessage>& errors) {
  SandboxFile* tests = tests_of(plan);
  if (tests == nullptr || errors.empty() || !includes_students_file(*tests, plan)) return false;
  auto missing = match(errors.front().text, "{}: No such file");
  if (!missing) missing = match(errors.front().text, "'{}' file not found");
  const std::string header(missing ? missing->front() : "");
  if (header.empty() || !has_text(tests->content.view(), '"' + header + '"') || leads_outside(header) ||
      fs::path(errors.front().place.path).lexically_normal() != tests->name ||
      !has_room(plan.files, header)) {
    return false;
  }
  rename_in_bodies(*tests, "_of_missing_header", has_namesake_in_library);
  put_file(plan, header, "");
  plan.last_arguments.insert(plan.last_arguments.end(), {"-iquote", "."});
  return true;
}

bool refuse_unwritten_variable(BuildPlan& plan, std::string_view name) {
  SandboxFile* tests = tests_of(plan);
  name = name.substr(0, name.find('['));
  name.remove_prefix(name.rfind(':') + 1);
  return tests != nullptr &&
         rename_in_bodies(*tests, "_is_not_defined", [&](const Outline& code, std::size_t at) {
           return code.is(at, name) && !code.is(at - 2, "extern");
         });
}

}  // namespace judge::native
