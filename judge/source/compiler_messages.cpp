#include "source/compiler_messages.hpp"

#include <utility>

#include "base/match.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

using OutputLines = std::span<const std::string_view>;

std::optional<CompilerMessage> linker_message(std::string_view line) {
  constexpr std::pair<std::string_view, std::string_view> complaints[] = {
      {"undefined reference to ", "undefined reference to '"},
      {"undefined symbol: ", "undefined reference to '"},
      {"multiple definition of ", "multiple definition of '"}};
  for (const auto& [start, common_start] : complaints) {
    const std::size_t at = line.find(start);
    if (at == std::string_view::npos) continue;
    const std::string rest = with_plain_quotes(line.substr(at + start.size()));
    const bool is_quoted = rest.starts_with('`') || rest.starts_with('\'');
    const std::string name = is_quoted ? rest.substr(1, rest.find('\'', 1) - 1) : rest;
    return CompilerMessage{.tool = "linker",
                           .text = std::string(common_start) + name + "'",
                           .printed_line = std::string(line.substr(at)),
                           .printed_text = std::string(line.substr(at))};
  }
  return std::nullopt;
}

bool is_caret_line(std::string_view line) {
  return has_text(line, "^") && line.find_first_not_of(" \t~^") == std::string_view::npos;
}

/// Quoted code can look like a message. GCC puts a bar before it, and others a caret below it.
bool quotes_code(OutputLines lines) {
  return has_text(lines[0].substr(0, 12), " | ") || (lines.size() > 1 && is_caret_line(lines[1]));
}

MessageContext context_in(std::string_view line) {
  std::string_view place = trim(line);
  for (const std::string_view start : {"In file included ", "from "}) {
    if (place.starts_with(start)) place.remove_prefix(start.size());
  }
  place = place.substr(0, place.find(": "));
  if (place.ends_with(':') || place.ends_with(',')) place.remove_suffix(1);
  return {parse_place(place).value_or(CodePlace{}), with_plain_quotes(trim(line))};
}

void take_option(CompilerMessage& message) {
  const std::size_t at = message.text.rfind(" [-");
  if (at == std::string::npos || !message.text.ends_with(']')) return;
  message.option = message.text.substr(at + 2, message.text.size() - at - 3);
  message.text.resize(at);
}

}  // namespace

std::optional<CodePlace> parse_place(std::string_view text) {
  CodePlace place;
  for (int numbers = 0; numbers < 2; ++numbers) {
    const std::size_t colon = text.rfind(':');
    if (colon == std::string_view::npos) break;
    const auto number = parse_number<int>(text.substr(colon + 1));
    if (!number || *number < 0) break;
    place.column = std::exchange(place.line, *number);
    text = text.substr(0, colon);
  }
  if (place.line == 0 || text.empty()) return std::nullopt;
  place.path = text;
  return place;
}

std::vector<CodePlace> CompilerMessage::places() const {
  std::vector<CodePlace> all{place};
  for (const auto& outer : context) all.push_back(outer.place);
  for (const auto& note : notes) all.push_back(note.place);
  std::erase_if(all, [](const CodePlace& one) { return one.line == 0; });
  return all;
}

bool CompilerMessage::mentions(std::string_view word) const {
  const auto has_it = [&](std::string_view line) { return has_text(line, word); };
  return has_it(printed_line) || has_it(place.path) || std::ranges::any_of(details, has_it) ||
         std::ranges::any_of(context, has_it, &MessageContext::text) ||
         std::ranges::any_of(notes, [&](const CompilerMessage& note) { return note.mentions(word); });
}

CompilerMessage compiler_message(Severity severity, std::string_view place, std::string_view line,
                                 std::string_view text) {
  const auto parsed = parse_place(place);
  return {.severity = severity,
          .place = parsed.value_or(CodePlace{}),
          .tool = std::string(parsed ? "" : place),
          .text = std::string(text),
          .printed_line = std::string(line),
          .printed_text = std::string(text)};
}

std::optional<CompilerMessage> common_message_at(OutputLines lines) {
  constexpr std::pair<std::string_view, Severity> labels[] = {{"fatal error: ", Severity::Error},
                                                              {"error: ", Severity::Error},
                                                              {"warning: ", Severity::Warning},
                                                              {"note: ", Severity::Note}};
  const std::string_view line = lines[0];
  if (auto of_linker = linker_message(line)) return of_linker;
  if (line.starts_with(' ')) return std::nullopt;
  // The text may hold a label too, so the first label of the line counts.
  for (std::size_t end = 0, at = 0; end != std::string_view::npos; end = line.find(": ", at), at = end + 2) {
    for (const auto& [label, severity] : labels) {
      if (line.substr(at).starts_with(label)) {
        return compiler_message(severity, line.substr(0, end), line, line.substr(at + label.size()));
      }
    }
  }
  return std::nullopt;
}

std::vector<CompilerMessage> compiler_messages(std::string_view output, const LanguageSupport& language) {
  const auto message_at = language.message_at != nullptr ? language.message_at : common_message_at;
  // A source can make a compiler print any number of lines, and each message holds a copy of its context.
  constexpr std::size_t longest_context = 100;
  std::vector<CompilerMessage> messages;
  std::vector<MessageContext> context;
  CompilerMessage* open = nullptr;  // The message that further lines add to, until a new context begins.
  const auto lines = split_lines(output);
  for (OutputLines rest = lines; !rest.empty(); rest = rest.subspan(1)) {
    const std::string_view line = rest[0];
    const bool is_quotation = quotes_code(rest);
    if (auto message = is_quotation ? std::nullopt : message_at(rest)) {
      message->text = with_plain_quotes(message->text);
      take_option(*message);
      message->context = context;
      const bool adds_to_last = message->severity == Severity::Note && !messages.empty();
      open = &(adds_to_last ? messages.back().notes : messages).emplace_back(std::move(*message));
    } else if (is_quotation || is_caret_line(line) || line.empty() || line.starts_with(">>> ") ||
               (is_space(line[0]) && (open != nullptr || !has_text(line, "  from ")))) {
      if (open != nullptr) open->details.emplace_back(line);
    } else {
      if (std::exchange(open, nullptr) != nullptr) context.clear();
      if (context.size() == longest_context) context.erase(context.begin());
      context.push_back(context_in(line));
    }
  }
  return messages;
}

std::vector<CompilerMessage> compiler_errors(std::string_view output, const LanguageSupport& language) {
  auto messages = compiler_messages(output, language);
  std::erase_if(messages, std::not_fn(&CompilerMessage::is_error));
  return messages;
}

}  // namespace judge
