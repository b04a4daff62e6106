#pragma once

#include <optional>
#include <vector>

#include "cache/cache.hpp"
#include "classroom/mark_log.hpp"
#include "classroom/marks_file.hpp"

namespace judge {

constexpr const char* marks_file_name = "marks.csv";
constexpr const char* marks_log_name = "marks.log";
constexpr const char* unmarked_file_name = "to-mark.csv";

/// The marks and comments that people have given a class. They are applied after the automatic scores, so
/// that no regrade can lose them.
class Marking {
 public:
  /// Reads `paths` or, if there are none, the marks.csv in `out`; and the files in `out` that the report
  /// saved. Throws InputError.
  Marking(const std::vector<fs::path>& paths, fs::path out, Warn warn);

  /// Throws InputError for a row that does not fit the class, which need not be graded yet.
  void check(const ClassResult& whole_class, const ClassResult* earlier);

  /// Without a marks file, the marks that merged shards or the `earlier` results hold are kept.
  void apply(ClassResult& result, const ClassResult* earlier);

  /// Adds to the log, and writes or removes to-mark.csv. The caller holds the folder's lock.
  void store(const ClassResult& result) const;

 private:
  void add_file(const fs::path& path);
  void add_stored_marks(const ClassResult& result, const ClassResult* earlier);
  void add_dropped_files();
  void write_unmarked(const ClassResult& result) const;

  fs::path out_;
  Warn warn_;
  std::vector<fs::path> paths_;
  std::vector<MarksFile> files_;
  ClassResult roll_;  ///< The whole class, of which a shard holds only a part.
  std::optional<MarkLog> log_;
};

}  // namespace judge
