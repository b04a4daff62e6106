#include "languages/javascript/parts.hpp"
#include "source/compiler_messages.hpp"

namespace judge::javascript {
namespace {

/// Node names the place, quotes the line, and only then says what is wrong.
class SyntaxErrors final : public MessageSyntax {
 public:
  std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines) const override {
    if (lines.size() < 5 || !lines[4].starts_with("SyntaxError") || !parse_place(lines[0]))
      return std::nullopt;
    return message(Severity::Error, lines[0], lines[4], lines[4]);
  }
};

}  // namespace

const MessageSyntax* messages() {
  static const SyntaxErrors instance;
  return &instance;
}

}  // namespace judge::javascript
