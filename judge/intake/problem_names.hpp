#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "intake/class_intake.hpp"

namespace judge {

/// In lower case, split at punctuation, at capitals and between letters and digits.
std::vector<std::string> name_words(std::string_view name);

/// The same for `Twenty_Four` and `twenty-four`, but not for `p1-1` and `p11`.
std::string name_key(std::string_view name);

/// Tells which problem a name stands for. Those to grade have the first indices, and the course's others
/// follow.
class ProblemNames {
 public:
  explicit ProblemNames(const IntakeOptions& options);

  std::optional<std::size_t> exactly(std::string_view name) const;

  /// The one problem that some of the name's words spell, as in `hw1_sum_final`.
  std::optional<std::size_t> within(std::string_view name) const;

  const std::string& id(std::size_t index) const { return ids_[index]; }

 private:
  std::optional<std::size_t> by_key(const std::string& key) const;

  std::vector<std::string> ids_;
  std::multimap<std::string, std::size_t> by_id_key_;
  std::multimap<std::string, std::size_t> by_name_key_;
};

}  // namespace judge
