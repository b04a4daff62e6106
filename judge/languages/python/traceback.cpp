#include "languages/python/traceback.hpp"

#include "base/match.hpp"
#include "base/text.hpp"
#include "diagnosis/code_scanner.hpp"
#include "languages/python/finding_wording.hpp"

namespace judge::python {
namespace {

/// Python quotes a line without its indentation, by four spaces, and then may underline a part of it.
int underlined_column(std::string_view underline, std::string_view source_line) {
  constexpr std::size_t quote_indent = 4;
  const std::size_t caret = underline.find('^');
  const bool is_underline = caret != std::string_view::npos && caret >= quote_indent &&
                            underline.find_first_not_of(" ~^") == std::string_view::npos;
  if (!is_underline || trim(source_line).empty() || !is_ascii(source_line)) return 0;
  return static_cast<int>(trim(source_line).data() - source_line.data() + caret - quote_indent) + 1;
}

bool is_set_at_top_level(std::string_view name, const StudentCode& code) {
  return std::ranges::any_of(code.code_lines(), [&](const CodeLine& line) {
    const std::size_t equals = line.code.find('=');
    return line.always_runs && equals != std::string::npos && line.code.find('(') > equals &&
           find_word(line.code, name) < equals;
  });
}

Message fitted_advice(const Trace& trace, const StudentCode& code) {
  const std::string_view line = trim(code.line_at(trace.frames[0]));
  if (const auto unbound = match(trace.exception, "UnboundLocalError: {}variable '{}'")) {
    const std::string_view name = unbound->back();
    return {is_set_at_top_level(name, code) ? advice::global_not_declared : advice::never_set,
            {{"name", name}}};
  }
  if (!has_text(trace.exception, "'int' object is not iterable")) return {};
  const auto is_simple = [](std::string_view value) {
    return value.find_first_of("([,") == std::string::npos;
  };
  const auto loop = line.starts_with("for ") ? match(line, " in {}:") : std::nullopt;
  if (loop && (is_simple(loop->front()) || loop->front().starts_with("len("))) {
    return advice::loop_over_number;
  }
  const auto added = match(line, "+={}");
  return added && is_simple(added->front()) ? advice::item_added_to_list : Message();
}

}  // namespace

std::optional<Trace> traceback_in(std::string_view errors, const StudentCode& code) {
  std::optional<Trace> trace;
  bool in_own_frame = false;
  for (const auto line : split_lines(errors)) {
    if (const auto frame = line.starts_with("  File") ? match(line, "File \"{}\", line {}") : std::nullopt) {
      // Of chained exceptions the last one counts.
      if (!trace || !trace->exception.empty()) trace.emplace();
      const CodePlace place{std::string((*frame)[0]),
                            parse_number<int>(split((*frame)[1], ',')[0]).value_or(0)};
      in_own_frame = code.owns(place);
      if (in_own_frame) trace->frames.push_back(place);
    } else if (!trace || !trace->exception.empty()) {
      continue;
    } else if (!line.starts_with(' ')) {
      trace->exception = line;
    } else if (in_own_frame && has_text(line, "^")) {
      trace->frames.back().column = underlined_column(line, code.line_at(trace->frames.back()));
    }
  }
  if (trace) std::reverse(trace->frames.begin(), trace->frames.end());
  return trace;
}

StudentMessage syntax_error(const CompilerMessage& message, std::string_view /*output*/,
                            const StudentCode& code) {
  if (!code.owns(message.place)) return {};
  // The text may be about a curly quote, so its quotes stay as they were printed.
  StudentMessage error{message.place, message.printed_text, message.printed_text};
  for (const auto& line : message.details) {
    if (has_text(line, "^")) error.place.column = underlined_column(line, code.line_at(error.place));
  }
  return error;
}

Hint traceback_hint(std::string_view errors, Cause cause, const StudentCode& code) {
  const auto trace = traceback_in(errors, code);
  if (!trace || trace->frames.empty()) return {};
  Hint hint = exception_hint(trace, cause, advice::exceptions, code, fitted_advice(*trace, code));
  if (cause == Cause::StackOverflow && !code.mentions("setrecursionlimit")) {
    hint.findings[0].message = hint.findings[0].message.within(advice::with_recursion_limit);
  }
  return hint;
}

}  // namespace judge::python
