#include "base/text.hpp"
#include "languages/python/edits.hpp"
#include "languages/python/parts.hpp"
#include "source/outline.hpp"

namespace judge::python {
namespace {

bool is_main_guard(const Outline& code, std::size_t at) {
  return code.is(at, "__name__") && code.is(at + 1, "==") && code[at + 2].content == "__main__";
}

std::vector<std::size_t> f_string_placeholders(const Code& code, std::size_t literal) {
  const Token& prefix = code[literal - 1];
  std::vector<std::size_t> starts;
  if (prefix.offset + prefix.text.size() != code[literal].offset) return starts;
  if (!lists_word("f fr rf", to_lower(prefix.text))) return starts;
  const std::string_view text = code[literal].text;
  for (auto at = text.find('{'); at != std::string_view::npos;) {
    const bool is_escaped = text.substr(at).starts_with("{{");
    if (!is_escaped) starts.push_back(at + 1);
    at = text.find('{', is_escaped ? at + 2 : text.find('}', at));
  }
  return starts;
}

/// A name belongs to the outermost function in which it is given a value. Any name may hold a number.
Variables assigned_names(const Outline& code) {
  Variables found{std::vector<Role>(code.size())};
  const TokenSpan file{0, code.size()};
  TokenSpan scope = file;
  const auto add = [&](std::size_t at) {
    const bool is_member_or_type = code.is_any(at - 1, ". :") && !code.starts_line(at);
    if (!code.is_name(at) || is_member_or_type || code.is_any(at + 1, ". [ (")) return;
    const Variable* known = found.named_at(code, at);
    if (known != nullptr && known->scope.last == scope.last) return;
    found.roles[at] = Role::Declared;
    found.add({code[at].text, "", "number", {at, scope.last}});
  };
  bool is_fixed = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!scope.holds(at)) scope = file;
    if (code.is(at, "def") && code.starts_line(at)) {
      if (scope.last == file.last) scope = {at, code.statement_end(at)};
      for (std::size_t next = at + 3; next < std::min(code.size(), code.partner(at + 2)); ++next) {
        if (code.is_any(next - 1, "( , *")) add(next);
      }
    } else if (code.is_any(at, "for lambda")) {
      for (auto next = at + 1; next < code.size() && !code.is_any(next, "in :") && !code.starts_line(next);) {
        add(next++);
      }
    } else if (code.starts_line(at)) {
      std::size_t end = at;
      while (code.is(end + 1, ",")) end += 2;
      for (std::size_t next = at; code.is(end + 1, "=") && next <= end; next += 2) add(next);
    }
    if (code.starts_line(at)) {
      is_fixed = code.is_any(at, "import from def class global nonlocal @") || code.is(at + 1, "__name__");
    }
    if (is_fixed) found.roles[at] = Role::Fixed;
  }
  return found;
}

}  // namespace

const Syntax source_syntax{
    .marks = {{Token::Kind::Comment, "#", "\n"},
              marks::long_string,
              {Token::Kind::Literal, "'''", "'''", true, true},
              marks::string,
              marks::character},
    .colours = {".py .py3",
                "False None True and as assert async await break class continue def del elif else except "
                "finally for from global if import in is lambda nonlocal not or pass raise return try "
                "while with yield"},
    .operators = "** // //= >>",
    .placeholders = f_string_placeholders,
    .indents_blocks = true,
    .function_word = "def",
    .variables = assigned_names,
    .is_entry = is_main_guard,
    .sample_greeting = "PyCharm",
    .own_location = "__file__ sys.path[0] dirname(sys.argv abspath(sys.argv Path(sys.argv[0])",
    .import_words = "import from",
    .test_frameworks = "unittest pytest",
    .module_case = LetterCase::Decides,
    .files = {.project = "pyproject.toml",
              .objects = ".pyc",
              .tooling = "setup.py conftest.py",
              .implied = "__init__.py",
              .main_stems = "__main__",
              .folder_stems = "__init__",
              .library_stems = "__init__",
              .module_suffix = ".py"},
    .edits = edit_rules(),
};

}  // namespace judge::python
