#include "kinds/overloads.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "kinds/bindings.hpp"

namespace judge {
namespace {

/// The arguments or the parameters in the parentheses after a name.
std::vector<TokenSpan> items_after(const Outline& code, std::size_t name) {
  std::vector<TokenSpan> items;
  const std::size_t close = std::min(code.partner(name + 1), code.size());
  for (std::size_t first = name + 2, at = first; first < close; first = ++at) {
    at = code.next_of(at, ",");
    while (at < close && code.role(at) == Role::Fixed) at = code.next_of(at + 1, ",");
    items.push_back({first, at - 1});
  }
  return items;
}

std::string parameter_types(const Outline& code, std::size_t name) {
  std::string types;
  for (std::size_t at = name + 2; at < std::min(code.partner(name + 1), code.size()); ++at) {
    if (code.role(at) != Role::Declared && !code.is_any(at, "const final & void std ::")) {
      types += code[at].text;
    }
  }
  return types;
}

}  // namespace

bool are_overloads(const Outline& one, std::size_t its_name, const Outline& other, std::size_t other_name) {
  return name_rules_of(*one.support).types_lead && one.syntax->has_overloads && one.is(its_name + 1, "(") &&
         other.is(other_name + 1, "(") &&
         parameter_types(one, its_name) != parameter_types(other, other_name);
}

bool may_call(const Outline& caller, std::size_t call, const Outline& callee, std::size_t function) {
  if (caller.nesting(call).in_directive || callee.nesting(function).in_directive) return true;
  const auto arguments = items_after(caller, call);
  const auto parameters =
      list_of(items_after(callee, function), [&](TokenSpan span) { return callee.text_of(span); });
  if (!parameters.empty() && has_text(parameters.back(), "...")) return true;
  const auto is_needed = [](std::string_view text) { return !has_text(text, "=") && text != "void"; };
  if (arguments.size() > parameters.size() ||
      std::ssize(arguments) < std::ranges::count_if(parameters, is_needed)) {
    return false;
  }
  if (arguments.size() < 2) return true;
  const auto is_count = [](std::string_view text) {
    const auto words = split_words(text);
    return !words.empty() && lists_word("int long unsigned size_t", words.front()) &&
           text.find_first_of("*[") == std::string_view::npos;
  };
  const std::size_t second = arguments[1].first;
  const bool is_range = (caller[second].text == caller[arguments[0].first].text &&
                         (caller.is(second + 1, "+") || caller.is(second + 2, "end"))) ||
                        (caller.is(second, "end") && caller.is(second + 1, "("));
  return !is_range || is_count(parameters[0]) || !is_count(parameters[1]);
}

}  // namespace judge
