#include <fmt/format.h>

#include <set>

#include "authoring/copies.hpp"
#include "authoring/kit/check.hpp"
#include "authoring/kit/parts.hpp"
#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "kinds/kinds.hpp"

namespace judge {
namespace {

class SecretSearch {
 public:
  SecretSearch(const FileTree& kit, const Problem& problem, const std::vector<TestData>& tests)
      : problem_(problem) {
    for (const TestData& data : tests_for(Audience::Students, tests)) {
      visible_.insert(digest_of(words_only(data.input)));
      for (const Blob& answer : answers_of(data)) visible_.insert(digest_of(words_only(answer)));
      const Step& step = data.test->step;
      for (const SourceFile& file : step.run.files) {
        if (contains(step.made_of.named, file.origin)) visible_.insert(digest_of(words_only(file.content)));
      }
    }
    for (const auto& [name, content] : kit) {
      std::string words = words_only(content);
      // A visible test is not a leak, even if it shares text with a hidden one.
      const bool is_test = name.starts_with("tests/") || name.starts_with("data/");
      if (!is_test || !visible_.contains(digest_of(words))) files_.emplace_back(name, std::move(words));
    }
    for (const auto& [language, files] : problem.provided) {
      for (const auto& file : files) provided_.insert(words_only(file.content));
    }
  }

  /// Every file of the reference is secret, unless it is also provided to students.
  void look_for_reference(const Program& reference) const {
    for (const auto& file : reference.files) {
      const std::string words = words_only(file.content);
      const bool is_provided = provided_.contains(words) && reference.files.size() > 1;
      if (!is_provided) refuse_if_held(words, fmt::format("{} of the reference", file.name));
    }
  }

  /// A generator may share a library with the checker, but not all of its code.
  void look_for_generator(const Program& generator) const {
    const std::string* holder = nullptr;
    for (const auto& file : generator.files) {
      const std::string* found = holder_of(words_only(file.content));
      if (file.name == generator.entry && found != nullptr) {
        refuse(*found, "the generator " + generator.label);
      }
      if (found == nullptr && !words_only(file.content).empty()) return;
      if (holder == nullptr) holder = found;
    }
    if (holder != nullptr) refuse(*holder, "the generator " + generator.label);
  }

  /// Returns whether a visible test has the same input.
  bool look_for_hidden_test(const TestData& data) const {
    const auto look_for = [&](const Blob& content, std::string_view what) {
      const std::string words = words_only(content);
      const bool is_visible = visible_.contains(digest_of(words));
      if (!is_visible) refuse_if_held(words, fmt::format("{} of the hidden test {}", what, data.test->name));
      return is_visible;
    };
    const Step& step = data.test->step;
    for (const SourceFile& file : step.run.files) {
      if (contains(step.made_of.named, file.origin) && !provided_.contains(words_only(file.content))) {
        look_for(file.content, "the file " + file.name);
      }
    }
    for (const Blob& answer : answers_of(data)) look_for(answer, "the answer");
    return look_for(data.input, "the input");
  }

  /// The code of a case is secret, unless a visible test runs it too.
  void look_for_hidden_cases() const {
    std::set<std::string> visible;
    std::vector<std::pair<std::string, std::string>> hidden;
    for (const TestCase& test : problem_.tests) {
      if (test_file_of(test) == nullptr) continue;
      for (const Asked& asked : test.step.expect.front().aspect->asked({})) {
        if (test.hidden) hidden.emplace_back(test.name, words_only(asked.text));
        if (!test.hidden) visible.insert(words_only(asked.text));
      }
    }
    for (const auto& [name, words] : hidden) {
      if (!visible.contains(words)) refuse_if_held(words, "the hidden case " + name);
    }
  }

  void look_for_staff_files() const {
    for (const auto& [language, files] : problem_.staff_provided) {
      for (const auto& file : files) {
        refuse_if_held(words_only(file.content), "the staff's file " + file.name);
      }
    }
  }

 private:
  const std::string* holder_of(const std::string& words) const {
    if (words.empty()) return nullptr;
    for (const auto& [name, held] : files_) {
      // A large library holds many texts by chance, such as the alphabet.
      const bool must_be_whole = words.size() < shortest_distinctive_text || name.starts_with(kit_libraries);
      if (must_be_whole ? held == words : has_text(held, words)) return &name;
    }
    return nullptr;
  }

  [[noreturn]] void refuse(const std::string& file, const std::string& secret) const {
    throw InputError(
        fmt::format("no kit was written: its file {}/{} would give away {}", problem_.id, file, secret));
  }

  void refuse_if_held(const std::string& words, const std::string& secret) const {
    if (const std::string* file = holder_of(words)) refuse(*file, secret);
  }

  const Problem& problem_;
  std::set<std::string> visible_;  ///< The digests of the visible tests' data.
  std::set<std::string> provided_;
  std::vector<std::pair<std::string, std::string>> files_;
};

}  // namespace

void check_for_secrets(const FileTree& kit, const Problem& problem, const std::vector<TestData>& tests,
                       const Warn& warn) {
  const SecretSearch search(kit, problem, tests);
  search.look_for_staff_files();
  search.look_for_hidden_cases();
  if (problem.reference && !problem.practice) search.look_for_reference(*problem.reference);

  std::set<const Program*> generators;
  for (const TestCase& test : problem.tests) {
    if (test.step.run.generator) generators.insert(test.step.run.generator->program.get());
  }
  if (problem.stress) {
    const Program* generator = problem.stress->generator.program.get();
    generators.insert(generator);
    if (problem.practice) {
      std::erase_if(generators, [&](auto* other) { return other->digest() == generator->digest(); });
    }
  }
  for (const Program* generator : generators) search.look_for_generator(*generator);

  bool has_hidden = false;
  for (const TestData& data : tests) {
    has_hidden |= data.test->hidden;
    if (data.test->hidden && search.look_for_hidden_test(data) && !data.input.empty()) {
      warn(fmt::format("{}: the hidden test {} has the input of a visible one", problem.id, data.test->name));
    }
  }
  if (has_hidden && problem.practice) {
    warn(problem.id + " is a practice problem: the reference in its kit passes its hidden tests too");
  }
}

}  // namespace judge
