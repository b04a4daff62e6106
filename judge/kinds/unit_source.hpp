#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "kinds/unit_parts.hpp"

namespace judge {

using WordSet = std::set<std::string, std::less<>>;

/// Adds each run of letters, digits and underscores.
void add_words(WordSet& words, std::string_view text);

/// A file of unit tests, and the copies that can be made of it. No line moves in a copy. Threads must not
/// share one.
class TestSource {
 public:
  using Parts = std::vector<const TestPart*>;

  /// `bytes` is the file as it was saved. The language must have unit tests.
  TestSource(std::string_view bytes, const LanguageSupport& language);
  TestSource(const TestSource&) = delete;
  TestSource& operator=(const TestSource&) = delete;

  const Outline& code() const { return code_; }
  const std::vector<TestPart>& parts() const { return parts_; }

  /// The code of the case that the framework calls by this id. It is empty if a macro or a loop makes the
  /// case under another name, and has several parts if the id fits them equally.
  Parts parts_of(std::string_view id) const;

  /// Those parts as text, without the indentation that they share.
  std::string text_of(std::string_view id) const;

  /// A copy without the `removed` parts. A definition goes too if removed code or `unwanted` names it, and
  /// neither the rest nor `needed` does.
  std::string without(const Parts& removed, WordSet unwanted, const WordSet& needed) const;

  /// A copy without what only the other cases use, and without the imports that nothing uses.
  std::string alone(std::string_view id) const;

  /// A copy without the `removed` parts, in which each function of `bodies` has the body that is given.
  std::string edited(const Parts& removed,
                     const std::vector<std::pair<const TestPart*, std::string>>& bodies) const;

 private:
  /// The offsets between which a part lies, with the comments above it and after it.
  std::pair<std::size_t, std::size_t> extent(const TestPart& part) const;

  /// The parts that `without` may take next.
  Parts unused(const WordSet& unwanted, const WordSet& needed) const;

  std::string text_;
  Outline code_;
  std::vector<TestPart> parts_;
};

}  // namespace judge
