#pragma once

// The tables in tests/data/answers, which come from solvers that share no code with the references.

#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "reference/cryptarithm/puzzle.hpp"

// The rows without the heading, each ready to be read word by word.
inline std::vector<std::istringstream> known_answers(const std::string& problem) {
  std::ifstream file(JUDGE_SOURCE_DIR "/tests/data/answers/" + problem + ".tsv");
  std::vector<std::istringstream> rows;
  std::string line;
  for (std::getline(file, line); std::getline(file, line);) rows.emplace_back(line);
  return rows;
}

struct KnownPuzzle {
  cryptarithm::Puzzle puzzle;
  std::size_t solutions = 0;  // 2 stands for any number above 1
  cryptarithm::Digits one_answer;
};

inline std::vector<KnownPuzzle> known_puzzles() {
  std::vector<KnownPuzzle> known;
  for (auto& row : known_answers("cryptarithm")) {
    auto& [puzzle, solutions, one_answer] = known.emplace_back();
    row >> puzzle.base >> puzzle.first >> puzzle.second >> puzzle.sum >> solutions;
    for (int digit = 0; row >> digit;) one_answer.push_back(digit);
  }
  return known;
}
