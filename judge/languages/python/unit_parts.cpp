#include "languages/python/unit_parts.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "source/decoding.hpp"

namespace judge::python {
namespace {

/// A statement, with its decorators and all that it governs.
struct Statement {
  TokenSpan whole;
  std::size_t keyword = 0;       ///< The first token after the decorators and `async`.
  std::size_t block = no_token;  ///< The first token after the colon of a compound statement.
};

std::vector<Statement> statements_in(const Outline& code, TokenSpan span) {
  std::vector<Statement> found;
  for (std::size_t at = span.first; at <= span.last && at < code.size(); at = found.back().whole.last + 1) {
    std::size_t line = at;
    while (code.is(line, "@")) line = code.line_end(line) + 1;
    const std::size_t last = code.starts_line(line) ? code.statement_end(line) : code.line_end(line);
    Statement statement{{at, std::min({last, span.last, code.size() - 1})},
                        code.is(line, "async") ? line + 1 : line};
    if (code.is_any(statement.keyword, "def class if elif else for while try except finally with")) {
      statement.block = code.next_of(line, ":") + 1;
    }
    found.push_back(statement);
  }
  return found;
}

/// The string, with its prefix, that is the whole of the statement which starts here.
std::optional<TokenSpan> docstring_at(const Outline& code, std::size_t at) {
  const std::size_t literal = code.is_any(at, "r R u U") ? at + 1 : at;
  if (code[literal].kind != Token::Kind::Literal || code.line_end(literal) != literal) return std::nullopt;
  return TokenSpan{at, literal};
}

/// Each name of an import is a part, with a comma that can go with it.
std::vector<TestPart> imported_names(const Outline& code, const TestPart& statement) {
  const auto [first, last] = statement.whole;
  std::vector<TestPart> parts;
  std::size_t start = code.next_of(first, "import") + 1;
  if (code.is(start, "(")) ++start;
  for (std::size_t at = start; at <= last + 1; ++at) {
    if (at <= last && !code.is_any(at, ", )")) continue;
    if (code.is(start, "\\")) ++start;
    const std::size_t name = code.is(at - 2, "as") ? at - 1 : start;
    if (start < at && code.is_name(name)) {
      const TokenSpan whole = code.is(at, ",")
                                  ? TokenSpan{start, at}
                                  : TokenSpan{start - (code.is(start - 1, "\\") ? 2 : 1), at - 1};
      parts.push_back({.whole = whole, .name = std::string(code[name].text), .parent = statement.parent});
    }
    start = at + 1;
  }
  if (parts.size() != 1) return parts;
  TestPart only = statement;
  only.name = parts.front().name;
  return {only};
}

bool runs_unasked(const Outline& code, const Statement& statement, const std::string& name) {
  constexpr std::array starts{"setup",  "teardown",   "asyncsetup", "asyncteardown",
                              "pytest", "load_tests", "__"};
  const std::string lower = to_lower(name);
  return std::ranges::any_of(starts, [&](const char* start) { return lower.starts_with(start); }) ||
         has_text(code.text_of({statement.whole.first, statement.keyword}), "autouse");
}

bool has_semicolon(const Outline& code, TokenSpan span) {
  for (std::size_t at = span.first; at <= span.last; ++at) {
    if (code.is(at, ";")) return true;
  }
  return false;
}

void add_parts(const Outline& code, TokenSpan span, std::size_t parent, std::vector<TestPart>& parts) {
  for (const Statement& statement : statements_in(code, span)) {
    const auto& [whole, keyword, block] = statement;
    TestPart part{.whole = whole, .parent = parent};
    if (parent != no_token) part.owner = parts[parent].name;
    if (parent != no_token && whole.first == span.first) part.filler = "pass";
    const bool is_single = !has_semicolon(code, whole) && code.starts_line(whole.first);
    if (is_single && code.is_any(keyword, "import from")) {
      if (!code.is(keyword + 1, "__future__")) {
        std::ranges::copy(imported_names(code, part), std::back_inserter(parts));
      }
      continue;
    }
    if (code.is_any(keyword, "def class")) part.name = code[keyword + 1].text;
    if (is_single && block == no_token && code.is_any(keyword + 1, "= :")) part.name = code[keyword].text;
    const auto docstring = docstring_at(code, block);
    const bool has_only_examples =
        docstring && docstring->last == whole.last && has_text(code[whole.last].text, ">>>");
    part.is_case = code.is(keyword, "def") && (part.name.starts_with("test") || has_only_examples);
    part.is_implied = runs_unasked(code, statement, part.name);
    parts.push_back(part);
    if (!code.is(keyword, "def") && code.starts_line(block)) {
      add_parts(code, {block, whole.last}, parts.size() - 1, parts);
    }
  }
}

std::string examples_under(const Outline& code, std::size_t at, std::string_view heading,
                           const std::string& indent) {
  const auto docstring = docstring_at(code, at);
  if (!docstring || !has_text(code[docstring->last].text, ">>>")) return "";
  return fmt::format("{0}{1}\n{0}    {2}\n\n", indent, heading, code.text_of(*docstring));
}

std::string examples_in(const Outline& code, TokenSpan span, const std::string& indent) {
  std::string text;
  for (const auto& [whole, keyword, block] : statements_in(code, span)) {
    if (code.is(keyword, "def")) {
      text += examples_under(code, block, code.text_of({keyword, block - 1}), indent);
    } else if (code.is(keyword, "class")) {
      const std::string deeper = indent + "    ";
      const std::string members = examples_under(code, block, "def __doc__():", deeper) +
                                  examples_in(code, {block, whole.last}, deeper);
      if (!members.empty()) text += fmt::format("{}class {}:\n{}", indent, code[keyword + 1].text, members);
    } else if (block != no_token) {
      text += examples_in(code, {block, whole.last}, indent);
    }
  }
  return text;
}

/// The module that is named like the file, unless the reference has none such and plainly means another.
std::string module_for(const SourceFile& named, const Program* reference) {
  std::string module = fs::path(named.name).stem();
  if (constexpr std::string_view ending = "_examples"; module.ends_with(ending)) {
    module.resize(module.size() - ending.size());
  }
  const auto is_it = [&](const SourceFile& file) { return fs::path(file.name).stem() == module; };
  if (reference == nullptr || std::ranges::any_of(reference->files, is_it)) return module;
  const std::string start = reference->files.size() == 1 ? reference->files.front().name : reference->entry;
  return start.empty() ? module : fs::path(start).stem().string();
}

}  // namespace

std::vector<TestPart> test_parts(const Outline& code) {
  std::vector<TestPart> parts;
  add_parts(code, {0, code.size()}, no_token, parts);
  return parts;
}

SourceFile docstring_examples(const SourceFile& named, const Program* reference) {
  const std::string source = decode_source(named.content.view());
  constexpr std::string_view heading = "# The examples that the judge runs on your module.\n\n";
  if (source.starts_with(heading)) return named;
  const Outline code(source, support_named("python"));
  const std::string module = module_for(named, reference);
  std::string text(heading);
  text += examples_under(code, 0, "def __doc__():", "") + examples_in(code, {0, code.size()}, "");
  // The file is never run. This line tells the judge which file of a hand-in the tests are after.
  const Code name = read_code(module, *code.support);
  if (name.size() == 1 && name.is_name(0)) text += fmt::format("from {} import *\n", module);
  return {module + "_examples.py", std::move(text)};
}

}  // namespace judge::python
