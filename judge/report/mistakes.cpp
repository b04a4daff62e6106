#include "report/mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "model/addresses.hpp"
#include "report/mistake_wording.hpp"
#include "report/view.hpp"
#include "source/syntax.hpp"

namespace judge {
namespace {

/// Findings of these kinds say what was seen but name no cause, so unrelated mistakes share them.
constexpr Words kinds_without_cause =
    "printing-line returning-line small-change slow-program hot-spot steep-growth endless-output variables "
    "caller";

/// Mistakes are the same if both fields are.
struct NamedMistake {
  std::string title;
  std::string detail;
};

std::string title_by_kind(const Message& message) {
  for (const auto& [kinds, title] : mistake_title::by_kind) {
    if (lists_word(kinds, message.kind)) return std::string(title);
  }
  return "";
}

/// `Too few values` for `too-few-values`.
std::string kind_in_words(std::string_view kind) { return capitalised(replace_all(kind, "-", " ")); }

bool is_keyword(std::string_view word) {
  return std::ranges::any_of(language_supports(), [&](const LanguageSupport* support) {
    return lists_word(syntax_of(*support).colours.keywords, word);
  });
}

/// Puts `N` for each number and, if asked, `NAME` for each quoted name that the student chose.
std::string generalised(std::string_view message, bool drops_names = false) {
  const std::string text = with_plain_quotes(without_addresses(message));
  std::string general;
  for (auto at = text.begin(); at != text.end();) {
    const auto end = is_word_part(*at) ? std::find_if_not(at, text.end(), is_word_part) : at + 1;
    const std::string_view word(at, end);
    const auto is_quote = [](char c) { return c == '\'' || c == '`' || c == '"'; };
    const bool is_quoted =
        is_word_part(*at) && at != text.begin() && end != text.end() && is_quote(at[-1]) && is_quote(*end);
    if (is_digit(*at) && general.ends_with('-')) general.pop_back();
    general += is_digit(*at) ? "N" : drops_names && is_quoted && !is_keyword(word) ? "NAME" : word;
    at = end;
  }
  return general;
}

/// The text before the finding's line, and that line, tell a missing import from a slip with a variable.
std::string undeclared_title(const Finding& finding, const Submission& submission) {
  const std::string_view name = finding.message.value("name");
  const SourceFile* file = find_named(submission.files, finding.file);
  const std::string text = file != nullptr ? decode_text(file->content.view()) : "";
  const Code code = read_code(text, family_by_extension(finding.file));
  bool was_used_above = false;
  std::size_t at = 0;
  for (; at < code.size() && (code[at].line < finding.line || !code.is(at, name)); ++at) {
    was_used_above |= code.is(at, name) && !code.is(at - 1, ".");
  }
  const bool is_type = code.is_name(at + 1) && !code[at + 1].starts_line && !is_keyword(code[at + 1].text);
  const bool is_variable = at < code.size() && std::isupper(static_cast<unsigned char>(name.front())) == 0 &&
                           !is_keyword(name) && !is_type && !code.is_any(at + 1, "( .");
  if (is_variable && was_used_above) return std::string(mistake_title::out_of_scope);
  if (is_variable && !code.is(at + 1, "<")) return std::string(mistake_title::never_declared);
  return fmt::format(mistake_title::unknown_name, name);
}

/// What the finding's line indexes, and with what. Empty if the finding is not about an index.
std::string index_title(const Finding& finding) {
  if (!lists_word("index-out-of-range empty-container null-pointer wild-pointer undefined-value",
                  finding.message.kind)) {
    return "";
  }
  const Code line = read_code(finding.source_line, family_by_extension(finding.file));
  std::string_view title = mistake_title::other_index;
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (!line.is(at, "[") || line.is(at + 1, "]") || !(line.is_name(at - 1) || line.is_any(at - 1, ") ]"))) {
      continue;
    }
    if (line.is_any(at - 1, "argv args")) {
      return fmt::format(mistake_title::missing_argument, line[at - 1].text);
    }
    const std::size_t number = at + (line.is(at + 1, "-") ? 2 : 1);
    const bool is_fixed = line[number].kind == Token::Kind::Number && line.is(number + 1, "]");
    if (title != mistake_title::computed_index) {
      title = is_fixed ? mistake_title::fixed_index : mistake_title::computed_index;
    }
  }
  return finding.message.kind == "index-out-of-range" ? std::string(title) : "";
}

/// A finding that explains a tool's message has that on its first line, and the advice below it.
NamedMistake mistake_by_advice(const Message& message) {
  const std::string_view of_tool = message.value(message.value("error").empty() ? "exception" : "error");
  std::string_view advice = message.text;
  if (advice.starts_with(of_tool) && advice.size() > of_tool.size()) {
    advice = trim(advice.substr(of_tool.size()));
  }
  if (constexpr std::string_view lead = "Hint: "; advice.starts_with(lead)) advice.remove_prefix(lead.size());
  const std::string general = generalised(advice, message.kind == "compile-error");
  const auto is_quoted_number = [&](const MessageValue& value) {
    return value.text != generalised(value.text) && has_text(advice, value.text);
  };
  const bool fits_all =
      general == advice || (advice != message.text && std::ranges::none_of(message.values, is_quoted_number));
  if (!fits_all && message.text != of_tool) return {kind_in_words(message.kind), general};
  return {std::string(first_line_of(fits_all ? advice : general)), general};
}

std::optional<NamedMistake> mistake_by_finding(const Finding& finding, const Submission& submission) {
  const Message& message = finding.message;
  if (message.kind.empty() || lists_word(kinds_without_cause, message.kind)) return std::nullopt;
  if (message.kind == "undeclared-name" && !message.value("name").empty()) {
    return NamedMistake{undeclared_title(finding, submission)};
  }
  for (const std::string& title : {index_title(finding), title_by_kind(message)}) {
    if (!title.empty()) return NamedMistake{title};
  }
  return mistake_by_advice(message);
}

/// Some causes name the mistake without any diagnosis.
std::optional<NamedMistake> mistake_by_cause(const Message& cause) {
  if (cause.kind == "wrong-spacing") {
    return NamedMistake{std::string(mistake_title::wrong_spacing), cause.text};
  }
  if (cause.kind == "forbidden-name") {
    return NamedMistake{fmt::format(mistake_title::forbidden_name, cause.value("name"))};
  }
  const std::string title = title_by_kind(cause);
  return title.empty() ? std::nullopt : std::optional(NamedMistake{title});
}

std::optional<NamedMistake> named_mistake(const Result& result, const TestResult* failed,
                                          const Submission& submission, const std::vector<Note>& notes) {
  if (failed == nullptr && result.verdict != Verdict::CE) return std::nullopt;
  if (failed != nullptr && !failed->causes.empty()) {
    if (auto named = mistake_by_cause(failed->causes.front())) return named;
  }
  // A test whose own build failed is explained by the compiler's finding.
  const bool is_of_compiler = failed == nullptr || failed->verdict == Verdict::CE;
  for (const Finding& finding : result.findings) {
    if (finding.test != (is_of_compiler ? "" : failed->name)) continue;
    if (auto named = mistake_by_finding(finding, submission)) return named;
  }
  for (const Note& note : notes) {
    const std::string title = note.problem == result.problem ? title_by_kind(note.message) : "";
    if (!title.empty()) return NamedMistake{title};
  }
  return std::nullopt;
}

/// Adds which tests fail, and with which output or which crash.
void add_failures(Hasher& identity, const Result& result) {
  identity.add(verdict_code(result.verdict));
  if (result.verdict == Verdict::CE) identity.add(full_message(result));
  for (const auto& test : result.tests) {
    if (!is_failure(test.verdict)) continue;
    identity.add(test.name).add(verdict_code(test.verdict)).add(static_cast<int>(test.cause));
    if (test.verdict == Verdict::WA) {
      identity.add(test.output_digest.empty() ? test.message : test.output_digest);
    }
    if (test.verdict == Verdict::RE || test.verdict == Verdict::CE) {
      identity.add(without_addresses(test.message));
    }
  }
}

}  // namespace

std::optional<Mistake> mistake_of(const Result& result, const Submission& submission,
                                  const std::vector<Note>& notes) {
  if (!is_failure(result.verdict) || result.verdict == Verdict::JE || result.verdict == Verdict::MISSING ||
      result.held) {
    return std::nullopt;
  }
  const TestResult* failed = failure_to_explain(result);
  Mistake mistake;
  Hasher identity;
  identity.add(result.problem);
  if (const auto named = named_mistake(result, failed, submission, notes)) {
    // A comment on how to mend it is in the words of one language.
    identity.add(result.language).add(named->title).add(named->detail);
    mistake.title = named->title;
  } else if (failed != nullptr ? failed->cause == Cause::Signal || failed->cause == Cause::StackOverflow
                               : result.verdict == Verdict::RE) {
    identity.add(submission.digest);
    mistake.is_unexplained_crash = true;
  } else {
    add_failures(identity, result);
  }
  mistake.id = identity.digest().substr(0, 10);
  return mistake;
}

}  // namespace judge
