#pragma once

#include "source/edits/edits.hpp"
#include "source/outline.hpp"

namespace judge {

/// Where the rules put their edits.
class EditList {
 public:
  explicit EditList(const Outline& outline) : outline_(outline) {}

  void replace(TokenSpan span, std::string replacement, int rarity, bool is_fix_only = false) {
    if (span.first > span.last || span.last >= outline_.size()) return;
    const Token& first = outline_[span.first];
    edits.push_back({first.offset, outline_.text_of(span).size(), std::move(replacement), first.line, rarity,
                     is_fix_only});
  }

  void replace(std::size_t at, std::string replacement, int rarity, bool is_fix_only = false) {
    replace({at, at}, std::move(replacement), rarity, is_fix_only);
  }

  std::vector<Edit> edits;

 private:
  const Outline& outline_;
};

/// Operators, bounds, constants, variables and types.
void add_expression_edits(const Outline& outline, EditList& list);

/// Whole operands and arguments: two that change places, one with a term more or less, a call undone.
void add_operand_edits(const Outline& outline, EditList& list);

/// A statement less or more, or in a neighbouring place, for the languages with braces.
void add_statement_edits(const Outline& outline, EditList& list);

}  // namespace judge
