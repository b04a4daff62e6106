#include "languages/native/header_sets.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include "base/text.hpp"

namespace judge::native {
namespace {

struct HeaderClass {
  std::string_view names;
  int shared_cost;  ///< Counted once, however many headers of this class a source includes.
  int own_cost;
  bool is_standard = true;
};

constexpr std::array<HeaderClass, 9> header_classes{{
    {"bits/stdc++.h bits/light", 0, 130},
    {"judge-catch2.hpp judge-catch3.hpp", 25, 60, false},
    {"gtest/gtest.h gmock/gmock.h", 25, 50, false},
    {"doctest/doctest.h", 0, 0, false},
    {"iostream istream ostream sstream fstream iomanip iterator complex", 25, 3},
    {"regex random", 15, 20},
    {"string bitset stdexcept functional memory chrono thread mutex", 8, 4},
    {"algorithm array cmath math.h deque forward_list list map numeric optional queue set stack string_view "
     "tuple unordered_map unordered_set utility variant vector",
     2, 4},
    {"assert.h cassert cctype cfloat cinttypes climits cstddef cstdint cstdio cstdlib cstring ctime ctype.h "
     "float.h inttypes.h limits limits.h stddef.h stdint.h stdio.h stdlib.h string.h time.h",
     0, 0},
}};

const HeaderClass* class_of(std::string_view header) {
  static const auto classes = [] {
    std::map<std::string_view, const HeaderClass*> by_name;
    for (const auto& entry : header_classes) {
      for (const auto name : split_words(entry.names)) by_name[name] = &entry;
    }
    return by_name;
  }();
  const auto found = classes.find(header);
  return found == classes.end() ? nullptr : found->second;
}

HeaderSet common_headers(const HeaderSet& a, const HeaderSet& b) {
  HeaderSet common;
  std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::inserter(common, common.end()));
  return common;
}

using Demand = std::map<HeaderSet, int>;

/// The intersection of each pair among the most frequent lists of headers.
std::set<HeaderSet> candidate_sets(const Demand& demand) {
  constexpr std::size_t most_lists = 32;
  std::vector<std::pair<HeaderSet, int>> lists(demand.begin(), demand.end());
  std::ranges::stable_sort(lists, std::greater(), &std::pair<HeaderSet, int>::second);
  lists.resize(std::min(lists.size(), most_lists));
  std::set<HeaderSet> candidates{{"iostream"}};
  for (const auto& one : lists) {
    for (const auto& other : lists) candidates.insert(common_headers(one.first, other.first));
  }
  return candidates;
}

int net_saving(const HeaderSet& candidate, const Demand& demand, const std::vector<HeaderSet>& existing) {
  constexpr int fixed_cost = 15;
  const int cost = parse_cost(candidate);
  int saving = 0;
  for (const auto& [headers, count] : demand) {
    if (!std::ranges::includes(headers, candidate)) continue;
    const HeaderSet* current = best_set_for(headers, existing);
    saving += count * std::max(0, cost - (current != nullptr ? parse_cost(*current) : 0));
  }
  return saving - cost * 5 / 2 - fixed_cost;
}

}  // namespace

bool is_standard_header(std::string_view name) {
  return is_known_header(name) && class_of(name)->is_standard;
}

bool is_known_header(std::string_view name) { return class_of(name) != nullptr && name != light_library; }

int parse_cost(const HeaderSet& headers) {
  int shared = 0;
  int own = 0;
  for (const auto& header : headers) {
    if (const HeaderClass* kind = class_of(header)) {
      shared = std::max(shared, kind->shared_cost);
      own += kind->own_cost;
    }
  }
  return shared + own;
}

const HeaderSet* best_set_for(const HeaderSet& headers, const std::vector<HeaderSet>& sets) {
  const HeaderSet* best = nullptr;
  for (const auto& set : sets) {
    if (std::ranges::includes(headers, set) && (best == nullptr || parse_cost(set) > parse_cost(*best))) {
      best = &set;
    }
  }
  return best;
}

std::vector<HeaderSet> sets_worth_making(const std::vector<HeaderSet>& sources,
                                         std::vector<HeaderSet> existing) {
  constexpr std::size_t most_sets = 8;
  Demand demand;
  for (const auto& headers : sources) ++demand[headers];
  const auto candidates = candidate_sets(demand);
  std::vector<HeaderSet> chosen;
  while (chosen.size() < most_sets) {
    const auto saving = [&](const HeaderSet& candidate) { return net_saving(candidate, demand, existing); };
    const auto best = std::ranges::max_element(candidates, {}, saving);
    if (saving(*best) <= 0) break;
    chosen.push_back(*best);
    existing.push_back(*best);
  }
  return chosen;
}

}  // namespace judge::native
