#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/aspect.hpp"
#include "kinds/kinds.hpp"
#include "kinds/wording.hpp"
#include "source/facts.hpp"
#include "toolchain/build_support.hpp"

namespace judge {
namespace {

/// The first line on which the code has these tokens in a row; 0 if there is none.
int line_of_use(const Code& code, const Code& name, bool looks_in_literals = true) {
  for (std::size_t index = 0; index < code.tokens.size(); ++index) {
    const auto is_next = [&, at = index](const Token& part) mutable { return code.is(at++, part.text); };
    if (std::all_of(name.tokens.begin(), name.tokens.end(), is_next)) return code[index].line;
    if (!looks_in_literals || code[index].kind != Token::Kind::Literal ||
        code.syntax->placeholders == nullptr) {
      continue;
    }
    for (const std::size_t start : code.syntax->placeholders(code, index)) {
      const std::string_view rest = code[index].text.substr(start);
      if (line_of_use(read_code(rest.substr(0, rest.find('}')), *code.support), name, false) > 0) {
        return code[index].line;
      }
    }
  }
  return 0;
}

/// Whether a source of another family joins the program all the same, as C does beside C++.
bool is_linked_with(const Language& language, const std::string& file) {
  const std::string_view extension = builds_of(language).linked_extension;
  return !extension.empty() && to_lower(file).ends_with(extension);
}

/// `file:line` of the first use of a name in the submission's code; empty if there is none.
std::string place_of_use(const Program& submission, const Language& language, const std::string& name) {
  for (const SourceFile& file : submission.files) {
    if (!is_code_file({language}, file.name) && !is_linked_with(language, file.name)) continue;
    const std::string text = decode_source(file.content.view());
    const int line = line_of_use(read_code(text, *language.support), read_code(name, no_family));
    if (line > 0) return fmt::format("{}:{}", escape_line(file.name), line);
  }
  return "";
}

/// Names that the code must not use, or must.
class NamesAspect : public SourceAspect {
 public:
  NamesAspect(std::string key, std::vector<std::string> names)
      : key_(std::move(key)), names_(std::move(names)) {}

  std::string identity() const override { return key_ + " " + shell_words(names_); }

  TestResult inspect(const Program& submission, const Language& language) const override {
    for (const auto& name : names_) {
      const std::string place = place_of_use(submission, language, name);
      if (place.empty() == (key_ == "forbid")) continue;
      TestResult failed{.verdict = Verdict::WA};
      add_cause(failed, {place.empty() ? cause::missing_name : cause::forbidden_name,
                         {{"name", in_quotes(name)}, {"place", place}}});
      return failed;
    }
    return {.verdict = Verdict::AC};
  }

  void pack(const Blob&, KitEntry& entry) const override { entry.keys[key_] = names_; }

 private:
  std::string key_;
  std::vector<std::string> names_;
};

void read_names(const TestEntry& entry, Step& step) {
  for (const char* key : {"forbid", "require"}) {
    const auto value = entry.keys.find(key);
    if (!value) continue;
    const std::vector<std::string> names = value->words();
    if (names.empty()) value->fail("give at least one name here");
    for (const auto& name : names) {
      const Code code = read_code(name, no_family);
      if (code.tokens.empty() || code.tokens.back().kind != Token::Kind::Name) {
        value->fail(in_quotes(name) + " is not a name; write a list such as [sort, std::map]");
      }
    }
    inspect_sources(step, std::make_shared<NamesAspect>(key, names));
  }
}

}  // namespace

TestKind names_kind() { return {{"forbid", "require"}, read_names, std::vector<std::string>()}; }

}  // namespace judge
