// Comes before each C++ harness. kinds/frameworks.hpp describes the request and the report.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace judge_harness {
namespace {

char token[256];
char* requested_ids;

/// Runs before the submission's own constructors, so that they do not find the request.
__attribute__((constructor(101))) void take_request() {
  std::FILE* request = std::fopen("judge-request", "r");
  if (request == nullptr) return;
  if (std::fscanf(request, "%255[^\n]%*c%m[^\n]", token, &requested_ids) < 2) requested_ids = nullptr;
  std::fclose(request);
  std::remove("judge-request");
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // What a case prints before it crashes is kept.
}

std::string on_one_line(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return text;
}

std::string listed(const std::string& id, const std::string& name, bool is_disabled) {
  return id + "\t" + name + (is_disabled ? "\t\t\tdisabled\n" : "\n");
}

std::string place(const char* file, int line) {
  return std::string(file) + ":" + std::to_string(line) + ": ";
}

int report(const std::vector<std::string>& records) {
  std::FILE* file = std::fopen("judge-report", "w");
  if (file == nullptr) return 1;
  for (const std::string& record : records) std::fprintf(file, "%s\n%s", token, record.c_str());
  return std::fclose(file);
}

int report_listing(const std::string& listing) { return report({"cases\n" + listing}); }

struct Case {
  bool is_listed = false;
  bool has_begun = false;
  bool has_passed = false;
  bool has_failed = false;
  clock_t ticks = 0;
  std::string outcome = "failed";
  std::string text;  ///< Of the first thing that went wrong.
};

/// The cases that the request names, and what became of them.
class Run {
 public:
  void take_ids() {
    std::istringstream line(requested_ids != nullptr ? requested_ids : "");
    free(requested_ids);
    for (std::string id; std::getline(line, id, '\t'); cases_[id]) ids_.push_back(id);
    if (ids_.size() == 1) current_ = outside_ = &cases_.begin()->second;
  }

  bool lists() const { return ids_.empty(); }

  /// Is told of each case that the file has.
  bool wants(const std::string& id) { return cases_.count(id) > 0 && (cases_[id].is_listed = true); }

  void begin(const std::string& id) {
    if (ids_.size() > 1) dprintf(2, "\njudge-begins: %s\n", id.c_str());
    current_ = cases_.count(id) > 0 ? &cases_[id] : outside_;
    current_->has_begun = true;
    current_->ticks -= clock();
  }

  void end(bool passed) {
    (passed ? current_->has_passed : current_->has_failed) = true;
    current_->ticks += clock();
    has_failed_case_ |= !passed;
    current_ = outside_;
  }

  /// Says why the case fails. The framework decides whether it does.
  void note(const char* kind, const std::string& what) {
    if (!current_->text.empty()) return;
    current_->outcome = kind;
    current_->text = what;
  }

  /// `succeeded` is the framework's word on the whole run.
  int conclude(bool succeeded) {
    outside_->has_failed |= !succeeded && !has_failed_case_;
    if (between_.has_failed || !between_.text.empty()) return report({record(between_)});
    std::vector<std::string> records;
    for (const std::string& id : ids_) records.push_back(record(cases_[id]));
    return report(records);
  }

 private:
  std::string record(const Case& one) const {
    if (!one.is_listed || (!one.has_begun && ids_.size() > 1)) return "absent\n";
    const bool passed = one.has_passed && !one.has_failed;
    // A case may have set a locale that has another decimal point.
    const std::string seconds = std::to_string(one.ticks) + "e-6";
    return (passed ? "passed" : one.outcome) + "\t\t" + seconds + "\n" + (passed ? "" : one.text);
  }

  std::vector<std::string> ids_;
  std::map<std::string, Case> cases_;
  Case between_;
  Case* outside_ = &between_;  ///< A case that runs alone answers for what happens around it.
  Case* current_ = &between_;
  bool has_failed_case_ = false;
} run;

int list_or_run();

}  // namespace
}  // namespace judge_harness

/// The linker starts the program here, so a `main` of the submission's is never called.
extern "C" int __wrap_main() {
  judge_harness::run.take_ids();
  return judge_harness::list_or_run();
}
