#pragma once

#include <exception>
#include <memory>
#include <string>
#include <vector>

#include "grading/run_method.hpp"
#include "grading/shared_runs.hpp"
#include "kinds/frameworks.hpp"
#include "kinds/unit_report.hpp"

namespace judge {

struct UnitFile {
  const Framework& framework;
  std::vector<SourceFile> files;  ///< The tests, and then any file of fixtures that lies beside them.
  std::vector<std::string> hidden_left_out;  ///< The ids of the hidden cases that are not enabled.

  const SourceFile& tests() const { return files.front(); }
  const LanguageSupport& language() const { return support_named(framework.family); }
};

/// The cases that run in one process.
struct CaseCompany {
  std::vector<std::string> ids;
  std::string digest;  ///< Of those, and of all that their run is given.
};

/// What the framework reports of one case. With no id, its list of the cases.
class CaseTest : public RunMethod, public Aspect, public JointTest {
 public:
  CaseTest(std::shared_ptr<const UnitFile> unit, std::string id, std::exception_ptr fault = nullptr);

  const std::shared_ptr<const UnitFile>& unit() const { return unit_; }
  const std::string& id() const { return id_; }

  CaseTest in_company(std::shared_ptr<const CaseCompany> company) const;

  const JointTest* joint() const override { return company_ ? this : nullptr; }
  const std::string& company() const override { return company_->digest; }
  const std::string& member() const override { return id_; }
  Results run_jointly(Runner& runner, const Language& language, RunRequest request,
                      const Course& course) const override;

  std::string identity() const override { return "unit " + id_ + (company_ ? "\n" + company() : ""); }
  std::vector<std::string> packages() const override { return {unit_->framework.package}; }

  void adjust(const Problem& problem, RunRequest& request) const override;
  Pass run(const StepContext& context, const RunRequest& given, const Limits& limits) const override;
  std::optional<Blob> observe(const Problem& problem, const RunResult& run) const override;
  std::optional<Ruling> rule(const StepContext& context, const Blob& answer,
                             const std::optional<Blob>& report) const override;
  std::vector<Asked> asked(const Blob& answer) const override;
  void pack(const Blob& answer, KitEntry& entry) const override;

 private:
  /// Gives the run copies of the files that hold only what this case uses. False if they would be the same.
  bool leave_alone(RunRequest& request) const;

  /// Raises the limits by the time that the framework gets for starting, and returns that time.
  Duration allow_for_start(RunRequest& request, const Course& course) const;

  std::optional<RunFailure> failure_of_case(const CaseReport& said, const Language& language) const;
  Ruling ruling_on(const CaseReport& said) const;
  Results results_of(const RunResult& run, const std::vector<std::string>& ids,
                     const Language& language) const;

  std::shared_ptr<const UnitFile> unit_;
  std::string id_;
  std::shared_ptr<const CaseCompany> company_;  ///< Null for a case that only runs alone.
  std::exception_ptr fault_;  ///< Why the cases could not be listed. It is a JE when the test is prepared.
};

/// Has the step build and run this case, in place of any other.
void set_case(Step& step, const std::shared_ptr<const CaseTest>& test);

/// Null for a test of another kind.
const CaseTest* case_of(const TestCase& test);

/// Has the visible cases of a file with hidden ones use a copy without those.
void separate_hidden_cases(Problem& problem);

}  // namespace judge
