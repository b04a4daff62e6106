#include "model/message.hpp"

#include <fmt/args.h>

#include "base/text.hpp"

namespace judge {

Message::Message(const Wording& wording, std::vector<MessageValue> named)
    : kind(wording.kind), values(std::move(named)) {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const auto& one : values) arguments.push_back(fmt::arg(one.name.c_str(), one.text));
  text = fmt::vformat(wording.sentence, arguments);
}

std::string_view Message::value(std::string_view name) const {
  const MessageValue* found = find_named(values, name);
  return found != nullptr ? std::string_view(found->text) : "";
}

}  // namespace judge
