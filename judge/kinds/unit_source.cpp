#include "kinds/unit_source.hpp"

#include <map>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "kinds/frameworks.hpp"
#include "source/decoding.hpp"
#include "source/imports.hpp"

namespace judge {
namespace {

bool is_word_letter(char c) { return is_word_part(c) || (c & 0x80) != 0; }

/// An id has a case's name after its suite or its class, and before its parameters or its types.
std::size_t place_in_id(std::string_view id, std::string_view name) {
  constexpr std::array before{".", "Scenario: "};
  constexpr std::array after{"[", "/", "<", " - "};
  for (std::size_t at = id.find(name); at != std::string_view::npos; at = id.find(name, at + 1)) {
    const std::string_view start = id.substr(0, at);
    const std::string_view rest = id.substr(at + name.size());
    if ((start.empty() || std::ranges::any_of(before, [&](auto mark) { return start.ends_with(mark); })) &&
        (rest.empty() || std::ranges::any_of(after, [&](auto mark) { return rest.starts_with(mark); }))) {
      return at;
    }
  }
  return std::string_view::npos;
}

/// A string can name a fixture or a method, or hold a placeholder. A sentence uses nothing.
bool is_prose(const Token& token) {
  return token.kind == Token::Kind::Literal && !has_text(token.content, "{") &&
         has_text(replace_all(token.content, ", ", ""), " ");
}

/// The cases that lie within a part.
auto cases_within(const TestPart& outer) {
  return [&outer](const TestPart& part) { return part.is_case && outer.whole.holds(part.whole.first); };
}

}  // namespace

void add_words(WordSet& words, std::string_view text) {
  for (const auto* at = text.begin(); (at = std::find_if(at, text.end(), is_word_letter)) != text.end();) {
    const auto* start = std::exchange(at, std::find_if_not(at, text.end(), is_word_letter));
    words.emplace(start, at);
  }
}

TestSource::TestSource(std::string_view bytes, const LanguageSupport& language)
    : text_(decode_source(bytes)), code_(text_, language), parts_(language.units->parts(code_)) {
  // The methods of a class that holds no case may be there for the submission to call.
  for (TestPart& part : parts_) {
    if (part.parent == no_token || parts_[part.parent].name.empty()) continue;
    part.is_implied |= std::ranges::none_of(parts_, cases_within(parts_[part.parent]));
  }
}

TestSource::Parts TestSource::parts_of(std::string_view id) const {
  using Fit = std::tuple<std::size_t, std::size_t, bool>;
  std::map<Fit, Parts> by_fit;
  for (const TestPart& part : parts_) {
    const std::size_t at = part.is_case && !part.name.empty() ? place_in_id(id, part.name) : id.npos;
    if (at == id.npos) continue;
    WordSet owners;
    add_words(owners, id.substr(0, at));
    const bool has_other_owner = part.owner.empty() ? at > 0 : !owners.contains(part.owner);
    by_fit[{at, id.size() - part.name.size(), has_other_owner}].push_back(&part);
  }
  return by_fit.empty() ? Parts() : by_fit.begin()->second;
}

std::string TestSource::text_of(std::string_view id) const {
  const auto texts = list_of(parts_of(id), [&](const TestPart* part) {
    const std::string_view indent = code_.indent(part->whole.first);
    return replace_all(code_.text_of(part->whole), "\n" + std::string(indent), "\n");
  });
  return join(texts, "\n");
}

std::pair<std::size_t, std::size_t> TestSource::extent(const TestPart& part) const {
  const auto end_of = [](const Token& token) { return token.offset + token.text.size(); };
  const auto [first, last] = part.whole;
  std::size_t start =
      code_[first].starts_line ? start_of_line(text_, code_[first].offset) : code_[first].offset;
  std::size_t end = end_of(code_[last]);
  const std::size_t next = last + 1 < code_.size() ? code_[last + 1].offset : text_.size();
  for (const Token& comment : code_.comments) {
    const std::size_t line = start_of_line(text_, comment.offset);
    if (first > 0 && comment.starts_line && comment.offset > code_[first - 1].offset) {
      start = std::min(start, line);
    }
    const bool is_inside = !comment.starts_line || comment.offset - line > code_.indent(first).size();
    if (is_inside && comment.offset >= end && comment.offset < next) end = end_of(comment);
  }
  return {start, end};
}

std::string TestSource::edited(const Parts& removed,
                               const std::vector<std::pair<const TestPart*, std::string>>& bodies) const {
  std::vector<std::tuple<std::size_t, std::size_t, std::string>> edits;
  for (const TestPart* part : removed) {
    const auto [start, end] = extent(*part);
    std::string filler(part->filler);
    if (!filler.empty()) filler.insert(0, code_.indent(part->whole.first));
    edits.emplace_back(start, end, filler);
  }
  for (const auto& [part, body] : bodies) {
    const std::size_t start = code_[part->body].offset;
    edits.emplace_back(start, start + code_.text_of({part->body, part->whole.last}).size(), body);
  }
  std::ranges::sort(edits);
  std::string copy;
  std::size_t done = 0;
  for (auto [start, end, replacement] : edits) {
    // Two neighbours may claim one comment or one comma.
    start = std::max(start, done);
    if (end <= start) continue;
    const std::string_view old = std::string_view(text_).substr(start, end - start);
    copy.append(text_, done, start - done).append(replacement).append(std::ranges::count(old, '\n'), '\n');
    done = end;
  }
  return copy.append(text_, done);
}

TestSource::Parts TestSource::unused(const WordSet& unwanted, const WordSet& needed) const {
  std::map<std::string, std::vector<std::size_t>> mentions;
  for (std::size_t at = 0; at < code_.size(); ++at) {
    WordSet words;
    if (!is_prose(code_[at])) add_words(words, code_[at].text);
    for (const std::string& word : words) mentions[word].push_back(at);
  }
  Parts found;
  for (const TestPart& part : parts_) {
    const auto is_no_use = [&](std::size_t at) {
      if (part.parent == no_token && code_.is_any(at - 1, ". ->")) return true;
      return std::ranges::any_of(
          parts_, [&](auto& other) { return other.name == part.name && other.whole.holds(at); });
    };
    const auto is_needed_case = [&](const TestPart& other) {
      return cases_within(part)(other) && needed.contains(other.name) &&
             (other.owner.empty() || needed.contains(other.owner));
    };
    // Parts that share a token, as two imports share a comma, go one after the other.
    const bool overlaps = !found.empty() && found.back()->whole.holds(part.whole.first);
    if (unwanted.contains(part.name) && !needed.contains(part.name) && !part.is_implied && !overlaps &&
        std::ranges::all_of(mentions[part.name], is_no_use) && std::ranges::none_of(parts_, is_needed_case)) {
      found.push_back(&part);
    }
  }
  return found;
}

std::string TestSource::without(const Parts& removed, WordSet unwanted, const WordSet& needed) const {
  const auto take = [&unwanted](const TestSource& source, const Parts& parts) {
    for (const TestPart* part : parts) add_words(unwanted, source.code_.text_of(part->whole));
    return source.edited(parts, {});
  };
  for (std::string copy = take(*this, removed);;) {
    const TestSource rest(copy, *code_.support);
    const Parts more = rest.unused(unwanted, needed);
    if (more.empty()) return copy.erase(copy.find_last_not_of('\n') + 1) + '\n';
    copy = take(rest, more);
  }
}

std::string TestSource::alone(std::string_view id) const {
  WordSet unwanted;
  for (const Import& import : imports_of(code_)) unwanted.emplace(import.name);
  for (const TestPart& part : parts_) {
    if (part.is_case) add_words(unwanted, part.owner + " " + part.name);
  }
  // What the file does when it is run by hand may name every case.
  Parts starts;
  for (const std::size_t entry : code_.entries()) {
    const auto start =
        std::ranges::find(parts_, entry - 1, [](const TestPart& part) { return part.whole.first; });
    if (start != parts_.end()) starts.push_back(&*start);
  }
  WordSet needed;
  add_words(needed, id);
  return without(starts, std::move(unwanted), needed);
}

}  // namespace judge
