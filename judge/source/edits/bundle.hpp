#pragma once

#include <optional>
#include <string>
#include <vector>

#include "source/edits/edits.hpp"
#include "source/syntax.hpp"

// Compiling costs far more than running. So where a language allows, one source carries many edits: a
// function's body is repeated once for each edit in it, and a variable of the environment chooses the copy
// that runs.

namespace judge {

constexpr std::size_t most_edits_in_bundle = 60;

struct EditBundle {
  std::string text;
  std::vector<std::pair<int, int>> lines;  ///< For each edit, the first and the last line of its copy.
};

/// The `NAME=value` that turns on a bundle's edit. Without one, the source behaves as it was written.
std::string bundle_switch(std::size_t edit);

class Bundler {
 public:
  Bundler(std::string text, const LanguageSupport& support);

  const std::string& text() const { return text_; }

  /// How many bytes the edit adds to a bundle. Nothing if it lies outside the bodies that can be repeated.
  std::optional<std::size_t> cost(const Edit& edit) const;

  /// Each edit must have a cost. A null one keeps its number, and is left out.
  EditBundle bundle(const std::vector<const Edit*>& edits) const;

 private:
  struct Body {
    std::size_t start = 0;
    std::size_t end = 0;

    bool holds(const Edit& edit) const { return start < edit.offset && edit.offset + edit.length < end; }
  };

  std::string text_;
  const EditRules* rules_;
  std::size_t code_start_ = 0;  ///< After the first includes, which may be precompiled.
  std::vector<Body> bodies_;
};

}  // namespace judge
