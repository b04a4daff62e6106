#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/language_support.hpp"

namespace judge {

/// A position in a file, with the path as a compiler or a runtime printed it.
struct CodePlace {
  std::string path;
  int line = 0;
  int column = 0;
};

/// From `path:line` or `path:line:column`.
std::optional<CodePlace> parse_place(std::string_view text);

enum class Severity { Note, Warning, Error };

/// A line that says how a compiler came to a message: `In file included from`, `In function`, `required from
/// here`, or the linker's `in function`.
struct MessageContext {
  CodePlace place;  ///< Its line is 0 if the compiler names none.
  std::string text;
};

/// One error, warning or note of a compiler or a linker.
struct CompilerMessage {
  Severity severity = Severity::Error;
  CodePlace place;     ///< Its line is 0 if the message has no place. The column is as the compiler counts.
  std::string tool;    ///< Who speaks where no place is named: `collect2`, `clang`, or `linker` for a symbol.
  std::string text;    ///< With plain quotes, and without the option. All linkers' symbols are worded alike.
  std::string option;  ///< As in `-Wreturn-type`, if the compiler names one.
  std::string explanation;  ///< What further lines add to the text, as in `required: int found: String`.

  std::string printed_line;  ///< As it was printed; of a linker's, without the object file before it.
  std::string printed_text;  ///< The end of `printed_line`, after the place and the severity.

  std::vector<MessageContext> context;  ///< GCC prints it only when it changes; here each message has it.
  std::vector<std::string> details;     ///< The lines below it, such as quoted code and a caret.
  std::vector<CompilerMessage> notes;   ///< These include `in expansion of macro` and `requested here`.

  bool is_error() const { return severity == Severity::Error; }

  /// Its own place, and then those of its context and its notes. Each has a line.
  std::vector<CodePlace> places() const;

  /// Whether the word occurs in the message, its context, its details or its notes.
  bool mentions(std::string_view word) const;
};

/// Reads `place: error: text`, as GCC, Clang and many others print it, and the words of linkers. A family may
/// have a `LanguageSupport::message_at` of its own. Neither fills in the option, the context, the details or
/// the notes, or makes the quotes plain.
std::optional<CompilerMessage> common_message_at(std::span<const std::string_view> lines);

/// `place` is as `parse_place` reads it, or else the name of a tool, or empty.
CompilerMessage compiler_message(Severity severity, std::string_view place, std::string_view line,
                                 std::string_view text);

/// The errors and warnings in the order printed. A note stands alone only if nothing comes before it.
std::vector<CompilerMessage> compiler_messages(std::string_view output, const LanguageSupport& language);

/// Only the errors.
std::vector<CompilerMessage> compiler_errors(std::string_view output, const LanguageSupport& language);

}  // namespace judge
