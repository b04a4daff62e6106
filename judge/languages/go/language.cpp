#include "grading/failure_signs.hpp"
#include "kinds/bindings.hpp"
#include "languages/go/assets.hpp"
#include "languages/go/parts.hpp"

namespace judge::go {

namespace {

bool is_uncaught(std::string_view errors, int exit_code) {
  return exit_code == 2 && has_text(errors, "\ngoroutine ");
}

const NameRules name_rules{
    .library_roots =
        "archive compress container crypto database debug encoding go hash html "
        "image index io log math mime net os path regexp runtime sync testing text time unicode"};

}  // namespace

const FailureSigns failure_signs{.syntax_error = {"syntax error"},
                                 .missing_library = {"cannot find package", "no required module",
                                                     "missing go.sum entry", "module lookup disabled"},
                                 .missing_file = {"no such file or directory"},
                                 .declared_library = R"((?ms)\Ago\.mod\n.*^require\b)",
                                 .tool_too_old = {"module requires Go", "go.mod requires go",
                                                  "invalid go version", "unknown directive: toolchain"},
                                 .is_uncaught = is_uncaught,
                                 .trace_printers = {"debug.PrintStack", "debug.Stack", "runtime.Stack"}};

const RegisteredLanguage go_language({
    .family = "go",
    .name = "Go",
    .rank = 70,
    .rows = go_asset("go.yaml"),
    .syntax = &source_syntax,
    .message_at = message_at,
    .builds = &build_support,
    .failures = &failure_signs,
    .names = &name_rules,
});

}  // namespace judge::go
