#include "diagnosis/compiler_messages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "diagnosis/clang_wording.hpp"
#include "diagnosis/rewording.hpp"
#include "diagnosis/traces.hpp"

namespace judge {
namespace {

using OutputLines = std::span<const std::string_view>;

/// GCC counts columns as a terminal shows them.
int byte_column(std::string_view line, int shown_column) {
  constexpr std::size_t tab_stop = 8;
  std::size_t at = 0;
  for (std::size_t shown = 0; at < line.size() && static_cast<int>(shown) + 1 < shown_column;) {
    const std::string_view character = line.substr(at, first_character(line.substr(at)).length);
    shown += character == "\t" ? tab_stop - shown % tab_stop : display_width(character);
    at += character.size();
  }
  return shown_column == 0 ? 0 : static_cast<int>(at) + 1;
}

OwnMessage message_at(std::string_view place, std::string_view text, bool is_error = true) {
  return {is_error, parse_place(place).value_or(CodePlace{}), std::string(text)};
}

/// `path:line:column: error: text`, the form of GCC, Clang and javac.
std::optional<OwnMessage> labelled_message(std::string_view line) {
  for (const std::string_view label :
       {"{}: fatal error: {}", "{}: error: {}", "{}: warning: {}", "{}: note: {}"}) {
    if (const auto parts = match(line, label)) {
      return message_at((*parts)[0], (*parts)[1], has_text(label, "error"));
    }
  }
  return std::nullopt;
}

/// javac shows the column by a caret, and what it could not find on a line of its own.
void add_java_details(OwnMessage& message, OutputLines following) {
  if (following.size() > 1 && trim(following[1]) == "^" && is_ascii(following[0])) {
    message.place.column = static_cast<int>(following[1].find('^')) + 1;
  }
  const auto symbol = following.size() > 2 ? match(following[2], "  symbol: {}") : std::nullopt;
  if (symbol) message.text.append(": ").append(trim(symbol->front()));
}

std::optional<OwnMessage> own_linker_message(std::string_view line) {
  for (const std::string_view pattern :
       {"undefined reference to `{}'", "undefined reference to '{}'", "undefined symbol: {}"}) {
    if (const auto name = match(line, pattern)) {
      return OwnMessage{.text = "undefined reference to '" + std::string(name->front()) + "'"};
    }
  }
  const auto twice = match(line, "multiple definition of {}");
  if (!twice) return std::nullopt;
  return OwnMessage{.text = "multiple definition of " + replace_all(split(twice->front(), ';')[0], "`", "'")};
}

std::optional<OwnMessage> other_message(OutputLines lines) {
  if (const auto pascal = match(lines[0], "{}({},{}) {}: {}")) {
    const auto& parts = *pascal;
    if (parts[3] != "Error" && parts[3] != "Fatal") return std::nullopt;
    return message_at(fmt::format("{}:{}:{}", parts[0], parts[1], parts[2]), parts[4]);
  }
  if (const auto parts = match(lines[0], "{}: {}")) {
    const auto rust_place = lines.size() > 1 ? match(lines[1], "--> {}") : std::nullopt;
    if (rust_place && lines[0].starts_with("error")) return message_at(rust_place->front(), parts->back());
    if (has_text(parts->front(), ".go:")) return message_at(parts->front(), parts->back());
  }
  const auto node = parse_place(lines[0]);
  if (node && lines.size() > 4 && lines[4].starts_with("SyntaxError")) {
    return OwnMessage{true, *node, std::string(lines[4])};
  }
  return std::nullopt;
}

}  // namespace

std::vector<OwnMessage> own_messages(std::string_view output, const StudentCode& code) {
  if (code.family() == Family::Python) {
    const auto trace = python_trace(output, code);
    if (!trace || trace->frames.empty()) return {};
    return {{true, trace->frames.front(), trace->exception, trace->exception}};
  }
  const std::string plain = with_plain_quotes(output);
  const auto lines = split_lines(plain);
  // Clang ends with a count of its messages.
  const bool is_clang = is_c_or_cpp(code.family()) && has_text(plain, " generated.\n");
  std::vector<OwnMessage> messages;
  CodePlace required_from;
  for (OutputLines rest = lines; !rest.empty(); rest = rest.subspan(1)) {
    if (const auto origin = match(rest[0], "{}:   required from ")) {
      const auto place = parse_place(origin->front());
      if (place && code.owns(*place) && required_from.line == 0) required_from = *place;
    }
    if (has_text(rest[0].substr(0, 12), " | ")) {
      continue;  // This line quotes source code, which might look like a message.
    }
    auto message = own_linker_message(rest[0]);
    if (!message) message = !has_detailed_hints(code.family()) ? other_message(rest) : std::nullopt;
    if (!message) message = labelled_message(rest[0]);
    if (!message) continue;
    // Clang names the student's line after an error in a template, where GCC does so before.
    if (has_text(message->text, "requested here") && code.owns(message->place)) {
      const auto error = std::ranges::find(messages.rbegin(), messages.rend(), true, &OwnMessage::is_error);
      if (error != messages.rend() && !code.owns(error->place)) error->place = message->place;
    }
    if (!code.owns(message->place)) message->place = required_from;
    required_from = {};
    if (code.family() == Family::Java) add_java_details(*message, rest.subspan(1));
    const std::string_view source_line = code.line_at(message->place);
    message->gist = is_clang ? in_gccs_words(message->text, source_line) : message->text;
    if (is_c_or_cpp(code.family()) && !is_clang) {
      message->place.column = byte_column(source_line, message->place.column);
    }
    // Clang points just past the name that it wants initialised.
    if (const auto name = match(message->text, "initialize the variable '{}'")) {
      message->place.column -= static_cast<int>(name->front().size());
    }
    messages.push_back(std::move(*message));
  }
  return messages;
}

}  // namespace judge
