#include "kinds/unit_mending.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "kinds/unit_source.hpp"

namespace judge {
namespace {

class TestFileMender {
 public:
  TestFileMender(const SandboxFile& file, std::string shown_name, const Framework& framework)
      : source_(file.content.view(), support_named(framework.family)),
        name_(std::move(shown_name)),
        units_(units_of(framework)) {}

  void blame(const CompilerMessage& error) {
    for (const CodePlace& place : error.places()) {
      if (fs::path(place.path).lexically_normal() != name_) continue;
      const bool is_own_place = place.path == error.place.path && place.line == error.place.line;
      const bool lacks_name = is_own_place && has_any_phrase(error.text, units_.missing_name);
      const std::string why = fmt::format("{}:{}: {} {}", name_, place.line, error.text, error.explanation);
      bool has_changed = false;
      for (const TestPart* part : parts_at(place)) {
        if (can_replace_body(*part, place)) {
          replace_body(*part, why);
          has_changed = true;
        } else if (lacks_name && (part->is_case || !part->name.empty())) {
          // Any other fault of a declaration could be a clash, after which the tests would use the student's.
          removed_.push_back(part);
          if (source_.code().is_any(part->whole.first, "import using")) blame_users(part->name, why);
          has_changed = true;
        }
      }
      if (has_changed) return;
    }
  }

  /// Nothing if no part was blamed, or if no case would be left to run.
  std::optional<std::string> mended() const {
    const auto is_lost = [&](const TestPart& part) {
      const auto holds_it = [&](const TestPart* outer) { return outer->whole.holds(part.whole.first); };
      return bodies_.contains(&part) || has_stand_in(part) || std::ranges::any_of(removed_, holds_it);
    };
    const auto can_run = [&](const TestPart& part) { return part.is_case && !is_lost(part); };
    if ((bodies_.empty() && removed_.empty()) || std::ranges::none_of(source_.parts(), can_run)) return {};
    return source_.edited(removed_, {bodies_.begin(), bodies_.end()});
  }

 private:
  void replace_body(const TestPart& part, std::string_view why) {
    bodies_.try_emplace(&part, fmt::format(fmt::runtime(units_.stand_in), stand_in_literal(why)));
  }

  /// Once an import is gone, a library's namesake could answer for what the student did not write.
  void blame_users(const std::string& name, std::string_view why) {
    const Outline& code = source_.code();
    for (std::size_t at = 0; at < code.size(); ++at) {
      if (!code.is(at, name) || code.is_any(at - 1, ". -> ::")) continue;
      for (const TestPart* part : parts_at({.line = code[at].line})) {
        if (!part->whole.holds(at)) continue;
        if (part->body < at) replace_body(*part, why);
        if (part->body > at) removed_.push_back(part);
      }
    }
  }

  bool has_stand_in(const TestPart& part) const {
    return has_text(source_.code().text_of(part.whole), stand_in_mark);
  }

  bool can_replace_body(const TestPart& part, const CodePlace& place) const {
    return part.body != no_token && place.line >= source_.code()[part.body].line && !has_stand_in(part);
  }

  /// The innermost parts on that line. The column decides among several, where all compilers count it alike.
  TestSource::Parts parts_at(const CodePlace& place) const {
    const Outline& code = source_.code();
    const auto token = std::ranges::lower_bound(code.tokens, place.line, {}, &Token::line);
    if (token == code.tokens.end()) return {};
    const std::size_t start = start_of_line(code.text, token->offset);
    const std::string_view before = code.text.substr(start, std::max(place.column, 1) - 1);
    const bool has_column =
        place.column > 0 && is_ascii(before) && before.find_first_of("\t\n") == before.npos;
    const std::size_t offset = start + before.size();
    TestSource::Parts found;
    for (const TestPart& part : source_.parts()) {
      const Token& first = code[part.whole.first];
      const Token& last = code[part.whole.last];
      if (has_column ? offset < first.offset || offset > last.offset
                     : place.line < first.line || place.line > last.line) {
        continue;
      }
      std::erase_if(found, [&](const TestPart* outer) { return outer->whole.holds(part.whole.first); });
      found.push_back(&part);
    }
    return found;
  }

  TestSource source_;
  std::string name_;
  const UnitSupport& units_;
  std::map<const TestPart*, std::string> bodies_;
  TestSource::Parts removed_;
};

}  // namespace

std::string stand_in_literal(std::string_view why) {
  std::string text = escape_line(shorten(trim(why), 300));
  std::ranges::replace(text, '"', '\'');
  return fmt::format(R"("\n{}{}\n")", stand_in_mark, replace_all(text, "\\", "\\\\"));
}

bool mend_unit_build(BuildPlan& plan, std::string_view messages, const Framework& framework,
                     const std::string& test_file) {
  const UnitSupport& units = units_of(framework);
  const auto errors = compiler_errors(messages, *plan.language->support);
  if (units.mend_link != nullptr && units.mend_link(plan, errors)) return true;
  // The reference must have all that the tests need.
  if (!plan.is_submission || units.stand_in.empty()) return false;
  const auto file = std::ranges::find_if(
      plan.files, [&](const SandboxFile& one) { return plan.original_name_of(one.name) == test_file; });
  const auto is_students = [&](const CompilerMessage& error) {
    const std::string name = fs::path(error.place.path).lexically_normal();
    return find_named(plan.files, name) != nullptr && !plan.provided_names.contains(name);
  };
  if (file == plan.files.end() || std::ranges::any_of(errors, is_students)) return false;
  TestFileMender mender(*file, test_file, framework);
  for (const CompilerMessage& error : errors) mender.blame(error);
  const auto mended = mender.mended();
  if (!mended) return false;
  file->content = *mended;
  // What only the replaced code used is now unused, and a course may turn warnings into errors.
  if (!contains(plan.last_arguments, units.no_warnings)) plan.last_arguments.emplace_back(units.no_warnings);
  return true;
}

}  // namespace judge
