#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/mark_log.hpp"
#include "model/class_result.hpp"

namespace judge {

/// What staff must know about one student's marks. An empty problem is the whole hand-in.
class MarkFlags {
 public:
  void add(const std::string& problem, Message flag);

  /// All the reasons to hold one score become one flag.
  void hold(const std::string& problem, const Message& reason);

  std::vector<std::string> held_problems() const;

  /// For a shard, which stores only the marks that count; the merge gives and flags them again. Throws
  /// InputError if a score is held.
  void refuse_holds(const StudentResult& student) const;

  /// Also releases the scores that a person has settled, and flags marks for work that has since changed.
  void put_on(StudentResult& student) const;

 private:
  std::vector<Note> flags_;
  std::map<std::string, Message> holds_;
};

/// Gives each value of a cell, with its marker.
Message conflict_message(const MarkEdits& current);

}  // namespace judge
