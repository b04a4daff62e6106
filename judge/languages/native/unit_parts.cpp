#include "languages/native/unit_parts.hpp"

#include <cxxabi.h>
#include <fmt/format.h>

#include <cstdlib>
#include <memory>

#include "base/hash.hpp"
#include "base/match.hpp"
#include "base/text.hpp"
#include "kinds/unit_mending.hpp"
#include "languages/native/parts.hpp"
#include "languages/native/unwritten_names.hpp"
#include "source/imports.hpp"

namespace judge::native {
namespace {

/// Catch2 and doctest name a case by its first string. GoogleTest names its suite, and then the case.
void read_macro_call(const Outline& code, TestPart& part) {
  const std::string_view macro = code[part.whole.first].text;
  const std::size_t open = part.whole.first + 1;
  const std::size_t second = code.next_of(open + 1, ",") + 1;
  part.name.clear();
  if (macro.starts_with("MATCHER") || macro.starts_with("ACTION")) {
    part.name = code[open + 1].text;
  } else if (macro.starts_with("INSTANTIATE_")) {
    part.name = code[second].text;
  } else if (!has_text(macro, "SUITE") && macro != "TYPED_TEST_P") {  // The last is registered by name too.
    part.is_case = true;
    std::size_t at = open;
    while (at < std::min(code.partner(open), code.size()) && code[at].kind != Token::Kind::Literal) ++at;
    for (; code[at].kind == Token::Kind::Literal; ++at) part.name += code[at].content;
    part.name = replace_all(replace_all(part.name, "\\\"", "\""), "\\\\", "\\");
    if (!part.name.empty()) return;
    const bool has_suite = code.is(second - 1, ",") && code.is_name(second);
    part.name = code[has_suite ? second : open + 1].text;
    if (has_suite) part.owner = code[open + 1].text;
  }
}

std::string plain_name(const std::string& symbol) {
  const std::unique_ptr<char, void (*)(void*)> name(
      symbol.starts_with("_Z") ? abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr) : nullptr,
      std::free);
  return name ? name.get() : symbol;
}

/// A name of C's does not show its kind, and a stand-in for a variable would give a case some value.
bool is_function(const std::string& symbol, const BuildPlan& plan) {
  if (symbol.starts_with("_Z")) return has_text(plain_name(symbol), "(");
  return std::ranges::any_of(plan.files, [&](const SandboxFile& file) {
    const Code code = read_code(file.content.view(), cpp_language);
    for (std::size_t at = 0; at < code.size(); ++at) {
      if (code.is(at, symbol) && code.is(at + 1, "(")) return true;
    }
    return false;
  });
}

/// Empty if the symbol can have no stand-in. A class's tables come with its first virtual function, so they
/// are missing if that is.
std::string stand_in_for(const std::string& symbol, const BuildPlan& plan) {
  const bool is_table = symbol.starts_with("_ZT") && symbol.find_first_of("VIT", 3) == 3;
  const bool is_plain = std::ranges::all_of(symbol, is_word_part);
  if (!is_plain || (!is_table && !is_function(symbol, plan))) return "";
  const std::string name = plain_name(symbol);
  const std::string what =
      is_table ? "the first virtual function of " + name.substr(name.find(" for ") + 5) : name;
  const std::string body = fmt::format(stand_in_body, stand_in_literal(what + " is not defined"));
  if (!is_table) {
    return fmt::format("void judge{0}(void) __asm__(\"{0}\");\nvoid judge{0}(void) {1}\n", symbol, body);
  }
  constexpr std::size_t most_virtual_functions = 200;
  return fmt::format(
      "static void judge{0}(void) {1}\nvoid (*judge_table{0}[])(void) __asm__(\"{0}\") = {{{2}}};\n", symbol,
      body, join(std::vector(most_virtual_functions, "judge" + symbol), ","));
}

}  // namespace

std::vector<TestPart> test_parts(const Outline& code) {
  std::vector<TestPart> parts =
      braced_parts(code, "class struct namespace extern TEST_SUITE DOCTEST_TEST_SUITE");
  for (TestPart& part : parts) {
    const std::size_t first = part.whole.first;
    const bool is_member = part.parent != no_token && !parts[part.parent].name.empty();
    if (!is_member && code.is_name(first) && code.is(first + 1, "(") && !code.is(first, "static_assert")) {
      read_macro_call(code, part);
    } else if (code.is(first, "using") && !code.is(first + 1, "namespace") && part.name.empty()) {
      part.name = code[part.whole.last - 1].text;
    } else if (code.is_any(first, "namespace enum") || code.is_any(first + 1, "namespace enum")) {
      part.name.clear();
    }
    part.is_implied = lists_word("PrintTo AbslStringify swap begin end toString", part.name);
  }
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (is_include(code, at) && code[at + 2].text.starts_with('"') && has_text(code[at + 2].content, ".")) {
      parts.push_back({.whole = {at, at + 2}, .name = std::string(code[at + 2].content)});
    }
  }
  return parts;
}

bool define_missing_symbols(BuildPlan& plan, const std::vector<CompilerMessage>& errors) {
  if (add_unwritten_header(plan, errors)) return true;
  std::set<std::string> definitions;
  for (const CompilerMessage& error : errors) {
    if (error.tool != "linker") continue;
    const auto symbol = match(error.text, "undefined reference to '{}'");
    const std::string name(symbol && plan.is_submission ? symbol->front() : "");
    if (!name.empty() && !is_function(name, plan) && refuse_unwritten_variable(plan, plain_name(name))) {
      return true;
    }
    definitions.insert(name.empty() ? "" : stand_in_for(name, plan));
  }
  if (definitions.empty() || !contains(plan.last_arguments, keep_symbols_mangled)) return false;
  const std::string text = join({definitions.begin(), definitions.end()}, "");
  const std::string name = "judge-lacks-" + digest_of(text).substr(0, 8) + plan.language->extensions.front();
  if (definitions.contains("") || contains(plan.sources, name)) {
    std::erase(plan.last_arguments, keep_symbols_mangled);
  } else {
    put_source(plan, name, text);
    plan.last_arguments.emplace_back("-w");
  }
  return true;
}

}  // namespace judge::native
