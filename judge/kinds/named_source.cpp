#include "kinds/named_source.hpp"

#include "base/text.hpp"

namespace judge {
namespace {

/// Writes `f"a{x}"` as `f+("",x)`, and keeps every newline.
std::string with_placeholders_opened(std::string_view source, const LanguageSupport& support) {
  const Code code = read_code(source, support);
  std::string text;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < code.size() && code.syntax->placeholders != nullptr; ++at) {
    const std::string_view literal = code[at].text;
    const auto starts = code[at].kind == Token::Kind::Literal ? code.syntax->placeholders(code, at)
                                                              : std::vector<std::size_t>();
    if (starts.empty()) continue;
    text.append(source.substr(copied, code[at].offset - copied)).append("+(\"\"");
    std::size_t end = 0;
    const auto pass_to = [&](std::size_t next) {
      text.append(std::count(&literal[end], &literal[next], '\n'), '\n');
    };
    for (const std::size_t start : starts) {
      if (start < end) continue;
      pass_to(start);
      int depth = 0;
      for (end = start; end + 1 < literal.size() && (literal[end] != '}' || depth > 0); ++end) {
        depth += static_cast<int>(literal[end] == '{') - static_cast<int>(literal[end] == '}');
      }
      text.append(",").append(literal.substr(start, end - start));
    }
    pass_to(literal.size() - 1);
    text += ')';
    copied = code[at].offset + literal.size();
  }
  return text.append(source.substr(copied));
}

std::string lookup_key(const Code& code, std::string_view name) {
  return code.syntax->ignores_case ? to_lower(name) : std::string(name);
}

}  // namespace

NamedSource::NamedSource(std::string file_name, std::string_view source, const LanguageSupport& support)
    : name(std::move(file_name)),
      text(with_placeholders_opened(source, support)),
      code(text, support),
      bindings(name_rules_of(support).read(code)) {
  for (const Binding& one : bindings.all) by_name_[lookup_key(code, code[one.at].text)].push_back(&one);
}

const std::vector<const Binding*>& NamedSource::named(std::string_view word) const {
  static const std::vector<const Binding*> none;
  const auto found = by_name_.find(lookup_key(code, word));
  return found != by_name_.end() ? found->second : none;
}

}  // namespace judge
