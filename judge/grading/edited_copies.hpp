#pragma once

#include <map>
#include <optional>
#include <vector>

#include "grading/aspect.hpp"
#include "source/edits/bundle.hpp"

namespace judge {

/// One edit of one of a program's files.
struct FileEdit {
  std::size_t file = 0;  ///< An index into Program::files.
  Edit edit;
};

/// A program, and the small edits that can be made to it.
class EditableProgram {
 public:
  /// The program is the problem's reference or a submission, and must outlive this.
  EditableProgram(ProblemPrograms& programs, const Program& program);

  /// The likeliest first. Files that the problem replaces with its own get none.
  std::vector<FileEdit> edits() const;

  /// Divides edits into batches that can be compiled at once, in the order of their first edits.
  std::vector<std::vector<FileEdit>> batches(const std::vector<FileEdit>& edits) const;

  const LanguageSupport& support() const { return *support_; }
  const Bundler& source(std::size_t file) const { return sources_.at(file); }
  const std::string& name(std::size_t file) const { return program_.files.at(file).name; }
  Program with_text(std::size_t file, std::string text) const;

  /// The build is never stored. `quick` leaves out optimisation, and a script's syntax check.
  Build build(Job& job, const Program& edited, const Recipe* recipe, bool quick,
              bool is_bundle = false) const;

 private:
  BuildPlan plan(const Program& edited, const Recipe* recipe) const;

  ProblemPrograms& programs_;
  const Program& program_;
  const LanguageSupport* support_ = &no_family;
  std::map<std::size_t, Bundler> sources_;
};

/// The executables of one batch of edits, each built when it is first needed. For one thread at a time.
class EditedCopies {
 public:
  EditedCopies(const EditableProgram& program, std::vector<FileEdit> batch, bool quick)
      : program_(program), batch_(std::move(batch)), quick_(quick) {}

  /// Nothing if the copy does not compile.
  std::optional<Executable> executable(Job& job, std::size_t copy, const Recipe* recipe);

  /// The batch's common build with no edit turned on. Nothing if each copy is built by itself.
  std::optional<Executable> unedited(Job& job, const Recipe* recipe) { return built(job, recipe).bundle; }

 private:
  struct Built {
    std::optional<Executable> bundle;
    std::vector<const Edit*> edits;  ///< Null for those that the compiler refused.
    std::map<std::size_t, std::optional<Executable>> singles;
  };

  Built& built(Job& job, const Recipe* recipe);

  const EditableProgram& program_;
  std::vector<FileEdit> batch_;
  bool quick_;
  std::map<const Recipe*, Built> builds_;
};

}  // namespace judge
