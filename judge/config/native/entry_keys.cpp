#include "config/native/entry_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "kinds/kinds.hpp"

namespace judge {
namespace {

void check_keys_suit(const Yaml& entry, const TestKind& kind) {
  static const std::vector<std::string> for_all{"name", "points",      "sample", "hidden",
                                                "gate", "description", "hint"};
  const auto own =
      std::ranges::find_if(kind.keys, [&](const auto& key) { return entry.find(key).has_value(); });
  if (!kind.goes_with) return;
  for (const auto& [key, value] : entry.entries()) {
    const std::string& name = key.text();
    if (contains(for_all, name) || contains(kind.keys, name) || contains(*kind.goes_with, name)) continue;
    key.fail(
        fmt::format("'{}' does not go with '{}'; remove it, or move it to a test of its own", name, *own));
  }
}

}  // namespace

void check_entry_keys(const Yaml& entry) {
  std::vector<std::string> keys{"in",          "files",    "generate", "count",   "name",        "points",
                                "sample",      "hidden",   "group",    "compare", "interactor",  "arguments",
                                "extra_files", "verbatim", "answers",  "gate",    "description", "hint"};
  for (const TestKind& kind : test_kinds()) std::ranges::copy(kind.keys, std::back_inserter(keys));
  for (const auto& [wrong, right] : {std::pair{"input", "in"},
                                     {"stdin", "in"},
                                     {"output", "out"},
                                     {"stdout", "out"},
                                     {"answer", "out"},
                                     {"stderr", "err"},
                                     {"args", "arguments"},
                                     {"exit_code", "exit"}}) {
    if (entry.find(wrong)) {
      entry.at(wrong).fail(fmt::format("unknown key '{}'; did you mean '{}'?", wrong, right));
    }
  }
  entry.allow_keys(keys);
  const auto has = [&](std::string_view key) { return entry.find(key) ? 1 : 0; };
  if (has("in") + has("files") + has("generate") > 1) {
    entry.fail("a test takes only one of 'in', 'files' and 'generate'; each test starts with its own '- '");
  }
  if (has("verbatim") > has("files") + has("answers") + has("output_files")) {
    entry.at("verbatim").fail("'verbatim' goes only with 'files'");
  }
  if (has("answers") + has("generate") > 1) {
    entry.at("answers").fail("'answers' does not go with 'generate'");
  }
  if (has("count") > has("generate")) entry.at("count").fail("'count' goes only with 'generate'");
  for (const TestKind* kind : kinds_of(entry)) check_keys_suit(entry, *kind);
}

}  // namespace judge
