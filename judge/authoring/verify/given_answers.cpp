#include "authoring/verify/checks.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "authoring/copies.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "config/native/answer_files.hpp"

namespace judge {
namespace {

class AnswerSearch {
 public:
  explicit AnswerSearch(std::span<const TestData> tests) {
    for (const TestData& data : tests) {
      for (const Blob& answer : answers_of(data)) {
        if (const auto words = words_only(answer); !words.empty()) {
          owners_[digest_of(words)].insert(data.test);
        }
      }
    }
  }

  /// The test whose answer the file would give away to a run of `test`, or null.
  const TestCase* owner(const SourceFile& file, const TestCase& test) {
    const auto& made_of = test.step.made_of;
    if (contains(made_of.named, file.origin) || contains(made_of.inputs, file.origin)) return nullptr;
    if (contains(made_of.answers, file.origin)) return &test;
    if (file.content.size() < shortest_distinctive_text && !is_answer_file(file.name)) return nullptr;
    const auto [digest, is_new] = digests_.try_emplace(file.origin);
    if (is_new) digest->second = digest_of(words_only(file.content));
    const auto& owners = owners_[digest->second];
    if (owners.contains(&test)) return &test;
    const bool is_secret = !owners.empty() && std::ranges::all_of(owners, &TestCase::hidden);
    return is_secret && !test.hidden ? *owners.begin() : nullptr;
  }

 private:
  std::map<std::string, std::set<const TestCase*>> owners_;  ///< By the digest of an answer's words.
  std::map<fs::path, std::string> digests_;
};

/// Says how the test gives an answer away, or returns an empty text.
std::string complaint_about_files(const Problem& problem, const TestCase& test, AnswerSearch& search) {
  std::vector<const std::vector<SourceFile>*> given{&test.step.run.files};
  for (const auto& [language, files] : problem.provided) given.push_back(&files);
  for (const auto* files : given) {
    for (const SourceFile& file : *files) {
      const TestCase* owner = search.owner(file, test);
      if (owner == nullptr) continue;
      return fmt::format(
          "a run can read {} in {}",
          owner == &test ? "its expected output" : "the answer of the hidden test " + owner->name, file.name);
    }
  }
  // A course's own tests often lie beside their answers, and a command uses that folder as it is.
  if (runs_a_command(test.step)) return "";
  for (const SourceFile& file : test.step.made_of.withheld) {
    if (search.owner(file, test) == &test) {
      return fmt::format("'extra_files' holds its expected output, {}, which the judge has to leave out",
                         file.name);
    }
  }
  return "";
}

}  // namespace

void check_given_files(const Problem& problem, std::span<const TestData> tests, std::vector<Check>& checks) {
  const auto copies_files = [](const TestCase& test) {
    return !test.step.run.files.empty() || !test.step.made_of.withheld.empty();
  };
  if (problem.kit || (problem.provided.empty() && std::ranges::none_of(problem.tests, copies_files))) return;
  AnswerSearch search(tests);
  Check check{"files", CheckStatus::Passed, "no run is given an answer"};
  for (const TestCase& test : problem.tests) {
    const std::string complaint = test.step.runs ? complaint_about_files(problem, test, search) : "";
    if (complaint.empty()) continue;
    check.details.push_back(test.name + ": " + complaint);
    check.status = CheckStatus::Failed;
    check.message = "answers lie among the files for a run; move them to a folder of their own";
  }
  checks.push_back(std::move(check));
}

}  // namespace judge
