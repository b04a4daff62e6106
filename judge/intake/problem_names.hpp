#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "intake/class_intake.hpp"
#include "source/file_names.hpp"

namespace judge {

/// A key for comparing names. It is equal for `Twenty_Four` and `twenty-four`, but not for `p1-1` and `p11`.
std::string name_key(std::string_view name);

/// Tells which problem a name stands for. The problems being graded have the first indices, and the course's
/// other problems follow.
class ProblemNames {
 public:
  explicit ProblemNames(const IntakeOptions& options);

  std::optional<std::size_t> exactly(std::string_view name) const;

  /// Finds a problem named by part of the name, such as `sum` in `hw1_sum_final`, if only one problem fits.
  std::optional<std::size_t> within(std::string_view name) const;

  const std::string& id(std::size_t index) const { return ids_[index]; }

 private:
  std::optional<std::size_t> by_key(const std::string& key) const;

  std::vector<std::string> ids_;
  std::multimap<std::string, std::size_t> by_id_key_;
  std::multimap<std::string, std::size_t> by_name_key_;
};

}  // namespace judge
