#include "grading/failure_signs.hpp"
#include "languages/python/assets.hpp"
#include "languages/python/notebook.hpp"
#include "languages/python/parts.hpp"

namespace judge::python {

namespace {

/// The traceback of an uncaught error starts at the top of a module. That of a handled one starts at its
/// `try`.
bool is_uncaught(std::string_view errors, int exit_code) {
  const std::size_t last = errors.rfind("Traceback (most recent call last)");
  return last == std::string_view::npos || (exit_code == 1 && has_text(errors.substr(last), ", in <module>"));
}

}  // namespace

const FailureSigns failure_signs{
    .syntax_error = {"SyntaxError", "IndentationError", "TabError"},
    .missing_module = {"No module named"},
    .missing_file = {"FileNotFoundError"},
    .declared_library = R"((?s)^(requirements\.txt\n.*\w|pyproject\.toml\n.*dependencies\s*=\s*\[\s*"))",
    // From 3.12 on, an f-string may hold its own quotes and a backslash.
    .tool_too_old = {"f-string: unmatched '['", "f-string: unmatched '('",
                     "f-string expression part cannot include"},
    .unused_libraries = "virtual environments",
    // From 3.13 on, Python takes seconds to format the traceback of a very deep recursion, and of no
    // other error.
    .unfinished_overflow_report = "Traceback (most recent call last):\n",
    .is_uncaught = is_uncaught,
    .trace_printers = {"traceback", "exc_info", ".exception("}};

constexpr Starters starters{.extension = ".py", .module_extension = ".py", .asset = python_asset};

const RegisteredLanguage python_language({
    .family = "python",
    .name = "Python",
    .rank = 30,
    .rows = python_asset("python.yaml"),
    .syntax = &source_syntax,
    .message_at = message_at,
    .builds = &build_support,
    .libraries = &library_support,
    .failures = &failure_signs,
    .names = &name_rules,
    .calls = &call_support,
    .units = &unit_support,
    .diagnosis = &diagnosis_support,
    .notebooks = &notebook_support,
    .starters = &starters,
    .kattis = {.code = "python3", .old_interpreter = "python2", .old_version = "Python 2"},
});

}  // namespace judge::python
