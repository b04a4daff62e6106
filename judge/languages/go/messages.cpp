#include "base/match.hpp"
#include "base/text.hpp"
#include "languages/go/parts.hpp"
#include "source/compiler_messages.hpp"

namespace judge::go {
namespace {

/// Go has no warnings, and so prints no severity.
class GoMessages final : public MessageSyntax {
 public:
  std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines) const override {
    const auto parts = match(lines[0], "{}: {}");
    if (!parts || !has_text(parts->front(), ".go:")) return MessageSyntax::message_at(lines);
    return message(Severity::Error, parts->front(), lines[0], parts->back());
  }
};

}  // namespace

const MessageSyntax* messages() {
  static const GoMessages instance;
  return &instance;
}

}  // namespace judge::go
