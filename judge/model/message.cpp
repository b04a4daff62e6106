#include "model/message.hpp"

#include <fmt/args.h>

#include "base/text.hpp"
#include "base/wire.hpp"

namespace judge {
namespace {

std::string filled_in(std::string_view sentence, const std::vector<MessageValue>& values) {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const auto& one : values) arguments.push_back(fmt::arg(one.name.c_str(), one.text));
  return fmt::vformat(sentence, arguments);
}

}  // namespace

Message::Message(const Wording& wording, std::vector<MessageValue> named)
    : kind(wording.kind),
      values(std::move(named)),
      text(filled_in(wording.sentence, values)),
      remedy(filled_in(wording.remedy, values)) {}

std::string_view Message::value(std::string_view name) const {
  const MessageValue* found = find_named(values, name);
  return found != nullptr ? std::string_view(found->text) : "";
}

Message Message::within(std::string_view sentence, std::vector<MessageValue> more) const {
  Message longer = *this;
  longer.values.insert(longer.values.end(), more.begin(), more.end());
  more.emplace_back("message", text);
  longer.text = filled_in(sentence, more);
  return longer;
}

Message Message::as(const Wording& wording) const {
  Message longer = within(wording.sentence);
  longer.kind = wording.kind;
  return longer;
}

std::string Message::encoded() const {
  WireWriter writer;
  writer(kind, text, remedy);
  for (const auto& one : values) writer(one.name, one.text);
  return writer.bytes();
}

Message Message::decoded(std::string_view bytes) {
  WireReader reader(bytes);
  Message message;
  reader(message.kind, message.text, message.remedy);
  while (!reader.at_end()) {
    MessageValue& one = message.values.emplace_back();
    reader(one.name, one.text);
  }
  return message;
}

}  // namespace judge
