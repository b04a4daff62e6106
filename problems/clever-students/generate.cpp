// generate KIND QUERIES LARGEST_M SEED: prints queries whose M is above half of LARGEST_M.

#include "limits.hpp"
#include "program.hpp"
#include "random.hpp"
#include "solver.hpp"

namespace {

using clever_students::max_question;

enum class Kind {
  solvable,  // N is that of a random triple, so the common questions with many triples are likely
  late,      // N is large and has a triple: one number is tiny beside the others
  empty,     // no triple fits
};

// The least LARGEST_M for a kind. M=1 has no triple, and a late question needs room for many subtractions.
int smallest_number(Kind kind) { return kind == Kind::late ? 1000 : kind == Kind::solvable ? 2 : 1; }

Kind choose_kind(const std::string& name, int largest, Random& random) {
  if (name == "solvable") return Kind::solvable;
  if (name == "late") return Kind::late;
  if (name == "empty") return Kind::empty;
  if (name != "mixed") throw std::runtime_error("KIND is solvable, late, empty or mixed");
  const Kind choices[] = {Kind::solvable, Kind::solvable, Kind::late, Kind::empty};
  for (;;) {
    const Kind kind = choices[random.below(4)];
    if (largest >= smallest_number(kind)) return kind;
  }
}

int question_of_random_triple(int number, int largest_part, Random& random) {
  const int part = random.between(1, largest_part);
  clever_students::Triple triple{number, part, number - part};
  random.shuffle(triple);
  return clever_students::deciding_question(triple);
}

// Returns 0 if the random choice did not give a question of this kind.
int draw_question(Kind kind, int number, Random& random) {
  if (kind == Kind::solvable) return question_of_random_triple(number, number - 1, random);
  if (kind == Kind::late) {
    const int question = question_of_random_triple(number, number / 200, random);
    return question >= 300 ? question : 0;
  }
  const int question = random.between(1, number < 100 ? 2 * number : max_question);
  return clever_students::solve(question, number).empty() ? question : 0;
}

void print_query(Kind kind, int largest, Random& random) {
  for (;;) {
    const int number = random.between(largest / 2 + 1, largest);
    const int question = draw_question(kind, number, random);
    if (question < 1 || question > max_question) continue;
    std::printf("%d %d\n", question, number);
    return;
  }
}

void generate(const std::vector<std::string>& arguments) {
  if (arguments.size() != 4) throw std::runtime_error("usage: generate KIND QUERIES LARGEST_M SEED");
  const int queries = parse_int(arguments[1], "QUERIES", 1, clever_students::max_queries);
  const int largest = parse_int(arguments[2], "LARGEST_M", 1, clever_students::max_number);
  Random random(parse_number(arguments[3], "SEED", 0, max_seed));
  for (int query = 0; query < queries; ++query) {
    const Kind kind = choose_kind(arguments[0], largest, random);
    if (largest < smallest_number(kind)) {
      throw std::runtime_error("kind " + arguments[0] + " needs a LARGEST_M of at least " +
                               std::to_string(smallest_number(kind)));
    }
    print_query(kind, largest, random);
  }
  std::puts("-1 -1");
}

}  // namespace

int main(int argc, char** argv) { return run_generator(argc, argv, generate); }
