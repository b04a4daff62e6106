#include "languages/native/light_header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "base/text.hpp"
#include "languages/native/parts.hpp"

namespace judge::native {
namespace {

struct Declarations {
  std::map<std::string, std::string> names;  ///< By their qualified names.
  /// Of macros, classes and namespaces. A name that is known may still lack one of these.
  std::multiset<std::pair<std::string, std::string_view>> definitions;
};

class DeclarationReader {
 public:
  /// Reads a line at a time, since the tokens of the whole library would take 60 MiB.
  Declarations read(std::string_view preprocessed) && {
    for (const auto line : split_lines(preprocessed)) read_line(line);
    return std::move(found_);
  }

 private:
  void read_line(std::string_view line) {
    const Code code = read_code(line, cpp_language);
    if (code.is(0, "#")) {
      if (code.is(1, "define") || code.is(1, "undef")) found_.definitions.emplace(code[2].text, line);
      return;
    }
    for (std::size_t at = 0; at < code.tokens.size(); ++at) {
      if (code.is(at, "{")) {
        const bool is_in_namespace = !scopes_.back().empty() && parentheses_ == 0;
        scopes_.push_back(is_in_namespace ? scope_of_statement() : "");
        if (is_in_namespace) statement_.clear();
      } else if (code.is(at, "}")) {
        if (scopes_.size() > 1) scopes_.pop_back();
      } else if (!scopes_.back().empty()) {
        read_in_namespace(code, at);
      }
    }
  }

  void read_in_namespace(const Code& code, std::size_t at) {
    const std::string_view text = code[at].text;
    if (text == "(") ++parentheses_;
    if (text == ")") --parentheses_;
    if (text == ";") return statement_.clear();
    const bool names_a_pointer = code.is(at - 2, "(") && code.is(at - 1, "*");
    if (parentheses_ > 0 && !names_a_pointer) return;
    const bool is_member = statement_.size() >= 2 && statement_.back() == ":" &&
                           statement_.end()[-2] == ":" && !contains(statement_, "using");
    const bool is_literal_suffix = code[at - 1].text == "\"\"";
    if (code[at].kind == Token::Kind::Name && !is_member && !is_literal_suffix) {
      found_.names.emplace(scopes_.back() + std::string(text), text);
      const bool only_mentions =
          code.is(at + 1, "<") || code.is(at + 1, ";") || (code.is(at + 1, ":") && code.is(at + 2, ":"));
      if ((code.is(at - 1, "class") || code.is(at - 1, "struct")) && !only_mentions) {
        found_.definitions.emplace(text, "class");
      }
    }
    statement_.push_back(text);
  }

  /// Where the names go that stand in the braces after the statement.
  std::string scope_of_statement() {
    const auto keyword = std::ranges::find(statement_, "namespace");
    if (keyword == statement_.end()) {
      const bool is_linkage = !statement_.empty() && statement_.back().starts_with('"');
      const bool is_plain_enum = contains(statement_, "enum") && !contains(statement_, "class");
      return is_linkage || is_plain_enum ? scopes_.back() : "";
    }
    const std::string_view name = keyword + 1 == statement_.end() ? "" : keyword[1];
    if (contains(statement_, "inline")) inline_namespaces_.insert(name);
    if (name.empty() || inline_namespaces_.contains(name)) return scopes_.back();
    if (name == "std" && !contains(statement_, ":")) return "std::";
    // What any other namespace holds is reached through its name.
    found_.definitions.emplace(name == "std" && statement_.end() - keyword > 4 ? keyword[4] : name,
                               "namespace");
    return "";
  }

  std::vector<std::string> scopes_{"::"};    ///< For each open brace; empty where its names do not count.
  std::vector<std::string_view> statement_;  ///< The open statement, without what is in parentheses.
  int parentheses_ = 0;
  std::set<std::string_view> inline_namespaces_;
  Declarations found_;
};

}  // namespace

std::string light_header_text() {
  // Parts are left out by defining their include guards, so it can hold nothing that the whole does not.
  constexpr std::string_view guards =
      "ANY ATOMIC BITS_SPECFUN_H CHARCONV CODECVT COMPLEX CONDITION_VARIABLE EXECUTION FILESYSTEM FUTURE "
      "MEMORY_RESOURCE MUTEX RANDOM REGEX SCOPED_ALLOCATOR SHARED_MUTEX THREAD VALARRAY VARIANT "
      "BARRIER LATCH SEMAPHORE STOP_TOKEN SYNCSTREAM STDATOMIC_H";
  std::string text;
  for (const auto guard : split_words(guards)) text += fmt::format("#define _GLIBCXX_{} 1\n", guard);
  return text + "#include <bits/stdc++.h>\n";
}

NameSet heavy_names(std::string_view light, std::string_view whole) {
  const Declarations some = DeclarationReader().read(light);
  const Declarations all = DeclarationReader().read(whole);
  NameSet names;
  for (const auto& [qualified, name] : all.names) {
    if (!some.names.contains(qualified)) names.insert(name);
  }
  for (const auto& definition : all.definitions) {
    if (all.definitions.count(definition) > some.definitions.count(definition)) {
      names.insert(definition.first);
    }
  }
  return names;
}

bool may_need_heavy_headers(const Code& code, const NameSet& names) {
  for (std::size_t at = 0; at < code.tokens.size(); ++at) {
    const Token& token = code[at];
    const bool pastes =
        (code.is(at, "#") && code.is(at + 1, "#")) || (code.is(at, "%") && code.is(at + 1, ":"));
    const bool splits_a_word = code.is(at, "\\") && code[at + 1].offset == token.offset + 2 &&
                               code[at - 1].offset + code[at - 1].text.size() == token.offset &&
                               code[at - 1].kind != Token::Kind::Symbol;
    // Without <complex>, GCC takes `1i` for a number of a type of its own.
    const bool is_imaginary = token.kind == Token::Kind::Number && has_text(token.text, "i");
    const bool is_heavy = token.kind == Token::Kind::Name && names.contains(token.text);
    if (pastes || splits_a_word || is_imaginary || is_heavy) return true;
  }
  return false;
}

}  // namespace judge::native
