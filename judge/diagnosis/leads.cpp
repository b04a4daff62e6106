#include "diagnosis/leads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "diagnosis/locate.hpp"
#include "source/edits/outline.hpp"

namespace judge {
namespace {

class LeadFinder {
 public:
  LeadFinder(std::string_view source, Family family) : outline_(source, family), code_(outline_.code()) {}

  std::vector<Lead> from(int line) {
    const std::size_t start = statement_on(line);
    if (start == Outline::nowhere) return {};
    const std::vector<std::size_t> writes = writes_used_by(start);
    const std::vector<std::size_t> headings = headings_around(start);
    if (!writes.empty()) add_write(writes[0], line);
    if (!headings.empty()) add_heading(headings[0], line);
    if (!writes.empty()) {
      for (const std::size_t heading : headings_around(writes[0]))
        add_heading(heading, code_[writes[0]].line);
    }
    for (const std::size_t write : writes) add_write(write, line);
    for (const std::size_t heading : headings) add_heading(heading, line);
    return leads_;
  }

 private:
  bool is(std::size_t at, std::string_view words) const { return outline_.is_any(at, words); }

  /// The first token of the line's first statement that is no condition or loop.
  std::size_t statement_on(int line) const {
    for (std::size_t at = 0; at < outline_.size(); ++at) {
      if (code_[at].line != line || is(at, "{ } else ;")) continue;
      if (!is(at, "if elif for while switch")) return at;
      if (outline_.is_python()) break;
      at = outline_.partner(at + 1);
    }
    return Outline::nowhere;
  }

  bool is_write(std::size_t at) const {
    std::size_t next = at + 1;
    while (code_.is(next, "[")) next = outline_.partner(next) + 1;
    const bool is_keyword_argument = outline_.is_python() && outline_.enclosing(at) != Outline::nowhere;
    const bool is_through_pointer = code_.is(at - 1, "*") && outline_.role(at) != Outline::Role::Declared;
    return !is_keyword_argument && !is_through_pointer &&
           (is(next, "= += -= *= /= //= %= ++ --") || is(at - 1, "++ --") ||
            (code_.is(next, ".") && is(next + 1, "append extend insert push_back")));
  }

  /// For each variable of the statement, the last place above it that changes the variable.
  std::vector<std::size_t> writes_used_by(std::size_t start) const {
    const std::size_t last = outline_.statement_end(start);
    std::set<const Variable*> used;
    for (std::size_t at = start; last != Outline::nowhere && at <= last; ++at) {
      const bool is_index =
          code_.is(outline_.enclosing(at), "[") && outline_.ends_value(outline_.enclosing(at) - 1);
      if (!is_index && !is_write(at)) used.insert(outline_.variable_at(at));
    }
    used.erase(nullptr);
    std::vector<std::size_t> writes;
    for (std::size_t at = start; at-- > 0 && !used.empty();) {
      if (is_write(at) && used.erase(outline_.variable_at(at)) > 0) writes.push_back(at);
    }
    return writes;
  }

  /// The conditions and loops that govern a token, the innermost first.
  std::vector<std::size_t> headings_around(std::size_t inner) const {
    std::vector<std::size_t> headings;
    for (std::size_t at = inner; at-- > 0;) {
      if (outline_.is_python() && !outline_.starts_line(at)) continue;
      if (!is(at, outline_.is_python() ? "if elif else for while" : "if for while switch")) continue;
      const std::size_t last = outline_.statement_end(at);
      if (last == Outline::nowhere) continue;
      // In Python, an `if` also governs the `elif` or `else` that follows its block.
      const bool goes_on = outline_.is_python() && is(at, "if elif") && is(last + 1, "elif else") &&
                           contains(headings, last + 1) && outline_.indent(last + 1) == outline_.indent(at);
      if (last >= inner || goes_on) headings.push_back(at);
    }
    std::erase_if(headings, [&](auto at) { return is(at, "else") || code_[at].line == code_[inner].line; });
    return headings;
  }

  void add_write(std::size_t at, int user) {
    add(at, user, fmt::format("Line {} uses {}, which this line changes.", user, code_[at].text));
  }

  void add_heading(std::size_t at, int governed) {
    add(at, governed,
        is(at, "for while") ? fmt::format("Line {} is inside this loop.", governed)
                            : fmt::format("Whether line {} runs depends on this condition.", governed));
  }

  void add(std::size_t at, int from, std::string text) {
    const int line = code_[at].line;
    if (line != from && std::ranges::count(leads_, line, &Lead::line) == 0) {
      leads_.push_back({line, std::move(text)});
    }
  }

  const Outline outline_;
  const Code& code_;
  std::vector<Lead> leads_;
};

}  // namespace

std::vector<Lead> leads_from(std::string_view source, Family family, int line) {
  constexpr Bytes longest_source = 64 * KiB;  // Broken code can take quadratic time.
  return source.size() <= longest_source ? LeadFinder(source, family).from(line) : std::vector<Lead>();
}

Hint lead_hint(const FailedRun& failed, const StudentCode& code) {
  const auto& symptom = failed.known.symptom;
  if (!symptom) return {};
  std::set<int> named;
  for (const Finding& finding : failed.known.findings) named.insert(finding.line);
  named.erase(0);
  Hint hint;
  for (const auto& [line, text] : leads_from(code.text_of(*symptom), code.family(), symptom->line)) {
    if (named.size() < most_named_lines && named.insert(line).second) {
      hint.findings.push_back(code.finding(text, {symptom->path, line}));
    }
  }
  return hint;
}

}  // namespace judge
