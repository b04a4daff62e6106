#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "grading/failure_signs.hpp"
#include "kinds/bindings.hpp"
#include "languages/rust/assets.hpp"
#include "languages/rust/parts.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/project_layouts.hpp"

namespace judge::rust {
namespace {

void follow_cargo_layout(BuildPlan& plan, const Source*) {
  const SandboxFile* manifest = nearest_above(plan, plan.main_file, "Cargo.toml");
  if (manifest == nullptr) return;
  for (const auto& [key, variable] :
       {std::pair{"name", "CARGO_PKG_NAME"}, {"version", "CARGO_PKG_VERSION"}}) {
    plan.environment[variable] = project_setting(*manifest, "[package]", key);
  }
  const std::string edition = project_setting(*manifest, "[package]", "edition");
  const auto option = std::ranges::find(plan.flags, "--edition");
  // Code for a later edition nearly always compiles as 2021, which every supported compiler knows.
  if ((edition == "2015" || edition == "2018") && plan.language->flags == plan.language->default_flags &&
      plan.flags.end() - option > 1) {
    option[1] = edition;
  }
  std::string crate = project_setting(*manifest, "[lib]", "name");
  if (crate.empty()) crate = replace_all(project_setting(*manifest, "[package]", "name"), "-", "_");
  const SandboxFile* library = nearest_above(plan, plan.main_file, "lib.rs");
  const auto names_it = [&](const SandboxFile& file) {
    const std::string_view text = file.content.view();
    return has_text(text, crate + "::") || has_text(text, "use " + crate) || has_text(text, "crate " + crate);
  };
  if (library == nullptr || crate.empty() || std::ranges::none_of(plan.files, names_it)) return;
  plan.first_command = {"--crate-type=rlib", "--crate-name=" + crate, "-o", "libjudge.rlib",
                        "./" + library->name};
  plan.last_arguments.push_back(fmt::format("--extern={}=libjudge.rlib", crate));
}

void try_later_edition(BuildPlan& plan, const RetryClues& clues) {
  if (!clues.has_default_flags || !has_text(join(clues.project_words, ""), "edition=2024")) return;
  std::ranges::replace(plan.flags, std::string("2021"), std::string("2024"));
}

std::string_view type_of_macro(const Outline& code, std::size_t at) {
  return code.is(at, "vec") && code.is(at + 1, "!") ? "Vec" : "";
}

/// Whether the token lies in an item under `#[test]` or `#[cfg(test)]`, or in a file under `#![cfg(test)]`.
bool is_only_for_tests(const Outline& code, std::size_t at) {
  for (std::size_t open = 1; open < at; ++open) {
    if (!code.is(open, "[") || !code.is_any(open - 1, "# !") || code.partner(open) == no_token) continue;
    const std::string_view attribute = code.text_of({open, code.partner(open)});
    if (attribute != "[test]" && attribute != "[cfg(test)]") continue;
    const std::size_t body = code.is(open - 1, "!") ? code.enclosing(open) : code.next_of(open, "{ ;");
    if (body == no_token || at <= (code.is(body, "{") ? code.partner(body) : body)) return true;
  }
  return false;
}

/// A panic is reported even if the program catches it, or joins the thread that had it.
bool is_uncaught(std::string_view, int exit_code) { return exit_code == 101; }

}  // namespace

const NameRules name_rules{
    .value_types = "BTreeMap BTreeSet HashMap HashSet Iterator Option Result String Vec VecDeque slice str",
    .type_implied = type_of_macro,
    .is_only_for_tests = is_only_for_tests};

const BuildSupport build_support{.follow_layout = follow_cargo_layout, .retry = try_later_edition};

const FailureSigns failure_signs{
    .syntax_error = {"error: expected", "error: unclosed", "unclosed delimiter"},
    .missing_library = {"can't find crate", "unresolved import", "unlinked crate", "undeclared crate",
                        "cannot find module or crate"},
    .missing_file = {"kind: NotFound"},
    .declared_library = R"((?s)^Cargo\.toml\n.*\[dependencies(\.|\]\s*(#[^\n]*\s*)*\w))",
    .tool_too_old = {"edition 2024 is unstable", "`--edition` must be one of",
                     "use of unstable library feature"},
    .is_uncaught = is_uncaught,
    .trace_printers = {"catch_unwind"}};

const RegisteredLanguage rust_language({
    .family = "rust",
    .name = "Rust",
    .rank = 60,
    .rows = rust_asset("rust.yaml"),
    .syntax = &source_syntax,
    .message_at = message_at,
    .builds = &build_support,
    .failures = &failure_signs,
    .names = &name_rules,
});

}  // namespace judge::rust
