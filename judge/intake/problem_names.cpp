#include "intake/problem_names.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace judge {
namespace {

void extend_key(std::string& key, const std::string& word) {
  if (!key.empty() && is_digit(key.back()) && is_digit(word.front())) key += '-';
  key += word;
}

/// Whether finding this key inside a name means anything. A key like `a` or `2` occurs by chance.
bool is_distinctive(const std::string& key) {
  return key.size() >= 3 || (key.size() == 2 && is_digit(key[0]) != is_digit(key[1]));
}

constexpr std::size_t most_words_in_a_name = 24;

}  // namespace

std::string name_key(std::string_view name) {
  std::string key;
  for (const auto& word : name_words(name)) extend_key(key, word);
  return key;
}

ProblemNames::ProblemNames(const IntakeOptions& options) {
  for (const auto& problem : options.problems) {
    std::set<std::string> keys{name_key(problem.name)};
    for (const auto& title : problem.titles) keys.insert(name_key(title));
    for (const auto& key : keys) by_name_key_.emplace(key, ids_.size());
    ids_.push_back(problem.id);
  }
  ids_.insert(ids_.end(), options.other_problems.begin(), options.other_problems.end());
  for (std::size_t i = 0; i < ids_.size(); ++i) by_id_key_.emplace(name_key(ids_[i]), i);
}

std::optional<std::size_t> ProblemNames::by_key(const std::string& key) const {
  const auto& keys = by_id_key_.contains(key) ? by_id_key_ : by_name_key_;
  if (key.empty() || keys.count(key) != 1) return std::nullopt;
  return keys.find(key)->second;
}

std::optional<std::size_t> ProblemNames::exactly(std::string_view name) const {
  const auto spelt = std::ranges::find(ids_, name);
  if (spelt != ids_.end()) return spelt - ids_.begin();
  return by_key(name_key(name));
}

std::optional<std::size_t> ProblemNames::within(std::string_view name) const {
  const auto words = name_words(name);
  if (words.size() > most_words_in_a_name) return std::nullopt;
  std::set<std::size_t> named;
  for (std::size_t first = 0, taken = 0; first < words.size(); ++first) {
    // The longest run of words counts, so that `sum_tree_v2` is for `sum-tree` and not for `sum` or `tree`.
    std::optional<std::size_t> longest;
    std::string key;
    for (std::size_t last = first; last < words.size(); ++last) {
      extend_key(key, words[last]);
      const auto problem = by_key(key);
      if (!problem || !is_distinctive(key) || last < taken) continue;
      longest = problem;
      taken = last + 1;
    }
    if (longest) named.insert(*longest);
  }
  if (named.size() != 1) return std::nullopt;
  return *named.begin();
}

}  // namespace judge
