#include "base/match.hpp"
#include "languages/rust/parts.hpp"
#include "source/compiler_messages.hpp"

namespace judge::rust {
namespace {

/// rustc names the place on the line below, and may put a code after the severity.
class RustcMessages final : public MessageSyntax {
 public:
  std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines) const override {
    const auto parts = match(lines[0], "{}: {}");
    const auto place = lines.size() > 1 ? match(lines[1], "--> {}") : std::nullopt;
    if (parts && lines[0].starts_with("error")) {
      return message(Severity::Error, place ? place->front() : "", lines[0], parts->back());
    }
    const auto other = MessageSyntax::message_at(lines);
    return other && place ? message(other->severity, place->front(), lines[0], other->text) : other;
  }
};

}  // namespace

const MessageSyntax* messages() {
  static const RustcMessages instance;
  return &instance;
}

}  // namespace judge::rust
