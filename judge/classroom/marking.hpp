#pragma once

#include <vector>

#include "cache/cache.hpp"
#include "classroom/marks_check.hpp"

namespace judge {

constexpr const char* marks_file_name = "marks.csv";
constexpr const char* unmarked_file_name = "to-mark.csv";

/// The marks and comments that people have given a class. They are applied after the automatic scores, so
/// that no regrade can lose them.
class Marking {
 public:
  /// Reads `files` or, if there are none, the marks.csv in `out`. Throws InputError.
  Marking(std::vector<fs::path> files, fs::path out, Warn warn);

  /// Throws InputError for a row that does not fit the class, which need not be graded yet.
  void check(const ClassResult& whole_class);

  /// Without a marks file, the marks that merged shards or the `earlier` results hold are kept.
  void apply(ClassResult& result, const ClassResult* earlier);

  /// Writes or removes to-mark.csv, unless somebody has filled it in.
  void write_unmarked(const ClassResult& result) const;

 private:
  void adopt_stored_marks(const ClassResult& result, const ClassResult* earlier);

  std::vector<fs::path> files_;
  fs::path out_;
  Warn warn_;
  std::vector<MarkRow> rows_;
  MarksByStudent marks_;
};

}  // namespace judge
