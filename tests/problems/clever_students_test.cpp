#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "known_answers.hpp"
#include "reference/clever-students/solver.hpp"

namespace clever_students {
namespace {

// The students' reasoning, question by question. It assumes nothing about who holds the sum or knows first.
class Knowledge {
 public:
  // The first question at which somebody knows, or 0 if that is not among the first `questions`.
  int first_to_know(const Triple& world, int questions) {
    Progress& progress = worlds_[world];
    while (progress.known_at == 0 && progress.asked < questions) {
      if (knows(world, progress.asked + 1)) progress.known_at = progress.asked + 1;
      ++progress.asked;
    }
    return progress.known_at <= questions ? progress.known_at : 0;
  }

 private:
  struct Progress {
    int asked = 0;
    int known_at = 0;
  };

  // The student asked knows if only one number of theirs fits what they see and the silence so far.
  bool knows(Triple world, int question) {
    const int student = (question - 1) % 3;
    const int a = world[(student + 1) % 3];
    const int b = world[(student + 2) % 3];
    int possible = 0;
    for (const int own : {a + b, std::abs(a - b)}) {
      world[student] = own;
      if (own > 0 && first_to_know(world, question - 1) == 0) ++possible;
    }
    return possible == 1;
  }

  std::map<Triple, Progress> worlds_;
};

std::vector<Triple> triples_with_sum(int sum) {
  std::vector<Triple> triples;
  for (int part = 1; part < sum; ++part) {
    triples.insert(triples.end(),
                   {{sum, part, sum - part}, {part, sum, sum - part}, {part, sum - part, sum}});
  }
  return triples;
}

// The rule that the model bears out, applied plainly. It reaches late questions, which the model cannot.
int question_by_subtraction(Triple world) {
  const int holder = static_cast<int>(std::max_element(world.begin(), world.end()) - world.begin());
  world[holder] = std::abs(world[(holder + 1) % 3] - world[(holder + 2) % 3]);
  int question = world[holder] == 0 ? 1 : question_by_subtraction(world) + 1;
  while ((question - 1) % 3 != holder) ++question;
  return question;
}

TEST_CASE("clever students: the sample") {
  CHECK(solve(5, 8) == std::vector<Triple>{{2, 8, 6}, {5, 8, 3}, {6, 8, 2}});
  CHECK(solve(3, 2) == std::vector<Triple>{{1, 1, 2}});
  CHECK(solve(2, 3) == std::vector<Triple>{{2, 3, 1}});
}

TEST_CASE("clever students: nobody knows first with a 1, and large counts") {
  for (int question = 1; question < 500; ++question) CHECK(solve(question, 1).empty());
  CHECK(solve(45, 29999).size() == 2262);
}

TEST_CASE("clever students: agrees with the known answers") {
  auto rows = known_answers("clever-students");
  REQUIRE(rows.size() == 288);
  for (auto& row : rows) {
    INFO(row.str());
    int question = 0;
    int number = 0;
    row >> question >> number;
    std::vector<Triple> expected;
    for (Triple triple{}; row >> triple[0] >> triple[1] >> triple[2]; row.ignore()) {
      expected.push_back(triple);
    }
    CHECK(solve(question, number) == expected);
  }
}

TEST_CASE("clever students: agrees with a direct model of what they know") {
  constexpr int questions = 12;
  constexpr int largest_sum = 40;
  Knowledge knowledge;
  std::map<std::pair<int, int>, std::vector<Triple>> by_question_and_number;
  for (int sum = 2; sum <= largest_sum; ++sum) {
    for (const Triple& world : triples_with_sum(sum)) {
      const int question = knowledge.first_to_know(world, questions);
      if (question > 0) by_question_and_number[{question, world[(question - 1) % 3]}].push_back(world);
    }
  }
  for (int question = 1; question <= questions; ++question) {
    for (int number = 1; number <= largest_sum; ++number) {
      auto& expected = by_question_and_number[{question, number}];
      std::sort(expected.begin(), expected.end());
      INFO(question, " ", number);
      CHECK(solve(question, number) == expected);
    }
  }
}

TEST_CASE("clever students: skipping whole rounds agrees with one subtraction at a time") {
  for (const int sum : {333, 1000, 1009}) {
    for (const Triple& world : triples_with_sum(sum))
      CHECK(deciding_question(world) == question_by_subtraction(world));
  }
}

}  // namespace
}  // namespace clever_students
