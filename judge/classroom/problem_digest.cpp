#include "classroom/problem_digest.hpp"

#include "base/hash.hpp"
#include "grading/test_data.hpp"

namespace judge {
namespace {

class ProblemHasher {
 public:
  std::string digest(const Problem& problem, const Course& course) {
    hasher_.add(problem.id).add(problem.max_score).add(problem.input_file).add(problem.output_file);
    hasher_.add(problem.limits.time.count()).add(problem.limits.memory).add(problem.limits.output);
    hasher_.add(course.time_factor).add(problem.reference ? problem.reference->digest() : "");
    for (const auto& language : course.languages) add(language);
    for (const auto& [language, files] : problem.provided) {
      hasher_.add(language).add(Program{"", files}.digest());
    }
    for (const auto& group : problem.groups) {
      hasher_.add(group.name).add(group.points).add(static_cast<int>(group.scoring));
    }
    for (const auto& test : problem.tests) add(test);
    return hasher_.digest();
  }

 private:
  void add(const Language& language) {
    hasher_.add(language.id)
        .add(language.extensions)
        .add(language.flags)
        .add(language.compile)
        .add(language.run);
    hasher_.add(language.tool).add(language.time_factor).add(language.extra_memory).add(language.allowed);
  }

  void add(const Command& command) { hasher_.add(command.program->digest()).add(command.arguments); }

  void add_stored(const StoredData& data) {
    try {
      hasher_.add(load_stored(data).digest());
    } catch (const std::runtime_error&) {
      hasher_.add("unreadable");  // Grading will report this as a JE of this problem only.
    }
  }

  void add(const TestCase& test) {
    hasher_.add(test.name)
        .add(test.group)
        .add(test.points)
        .add(test.sample)
        .add(test.hidden)
        .add(test.arguments);
    hasher_.add(Program{"", test.files}.digest()).add(test.answer.has_value());
    if (test.generator) {
      add(*test.generator);
    } else {
      add_stored(test.input);
    }
    if (test.answer) add_stored(*test.answer);
    if (test.checking) hasher_.add(checking_digest(*test.checking, &Program::digest));
  }

  Hasher hasher_;
};

}  // namespace

std::string problem_digest(const Problem& problem, const Course& course) {
  return ProblemHasher().digest(problem, course);
}

}  // namespace judge
