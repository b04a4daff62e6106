#include "config/native/test_list.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/native/answer_files.hpp"
#include "kinds/kinds.hpp"

namespace judge {
namespace {

/// Finds the extra files that a test names: in its arguments, input, call, dialogue, command or unit file, or
/// in a file that it names. Naming a folder names all that is in it.
class NamedFiles {
 public:
  explicit NamedFiles(const std::vector<SourceFile>& files) {
    for (const SourceFile& file : files) unnamed_.emplace(file.name, &file);
  }

  void read_name(std::string_view word) {
    if (word.empty()) return;
    const std::string name = fs::path(word).lexically_normal();
    const std::string folder = name.ends_with('/') ? name : name + '/';
    if (const auto file = unnamed_.extract(name)) unread_.push_back(file.mapped());
    for (auto inner = unnamed_.lower_bound(folder);
         inner != unnamed_.end() && inner->first.starts_with(folder); inner = unnamed_.lower_bound(folder)) {
      unread_.push_back(unnamed_.extract(inner).mapped());
    }
  }

  void read_text(std::string_view bytes) {
    constexpr Bytes longest_list_of_names = 256 * KiB;
    const std::string text = normalize_text(bytes.substr(0, longest_list_of_names));
    // A name may hold blanks if it fills a line or stands in quotes.
    for (const char* separators : {"\n\"'", "\n\"' \t=<>|;&,:()[]"}) {
      for (std::size_t start = 0, end = 0; start < text.size() && !unnamed_.empty(); start = end + 1) {
        end = std::min(text.find_first_of(separators, start), text.size());
        read_name(std::string_view(text).substr(start, end - start));
      }
    }
  }

  void read_texts(const Yaml& value) {
    if (value.is_list()) {
      for (const Yaml& item : value.items()) read_texts(item);
    } else if (value.is_map()) {
      for (const auto& [key, item] : value.entries()) read_texts(item);
    } else {
      read_text(value.text());
    }
  }

  /// Follows the names inside the named files too, and returns the paths of all on disk.
  std::vector<fs::path> finish() && {
    std::vector<fs::path> origins;
    while (!unread_.empty()) {
      const SourceFile& file = *unread_.back();
      unread_.pop_back();
      origins.push_back(file.origin);
      read_text(file.content.view());
    }
    return origins;
  }

 private:
  std::map<std::string, const SourceFile*> unnamed_;
  std::vector<const SourceFile*> unread_;
};

std::vector<fs::path> files_named_by(const TestCase& test, const Yaml& entry) {
  const Step& step = test.step;
  if (step.run.files.empty()) return {};
  NamedFiles names(step.run.files);
  for (const auto& argument : step.run.arguments) names.read_text(argument);
  for (const auto& input : step.made_of.inputs) names.read_text(load_file(input).view());
  for (const char* key : {"in", "call", "setup", "dialogue", "command", "suite"}) {
    if (const auto value = entry.find(key)) names.read_texts(*value);
  }
  if (const SourceFile* file = test_file_of(test)) names.read_text(file->content.view());
  return std::move(names).finish();
}

/// The files of one test share a name but for the extension, as 7.in, 7.out and 7.desc do.
std::string family_of(const fs::path& file) { return fs::path(file).replace_extension(); }

}  // namespace

void withhold_secret_files(std::vector<TestCase>& tests, const std::vector<Yaml>& entries) {
  const auto has_a_folder = [](const TestCase& test) {
    return std::ranges::any_of(test.step.made_of.named, [](auto& path) { return fs::is_directory(path); });
  };
  if (std::ranges::none_of(tests, has_a_folder)) return;
  std::set<fs::path> answers;
  std::set<fs::path> visible;
  std::set<std::string> visible_families;
  std::set<fs::path> hidden;
  std::set<std::string> hidden_families;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    TestCase& test = tests[index];
    StepFiles& own = test.step.made_of;
    std::ranges::move(files_named_by(test, entries[index]), std::back_inserter(own.named));
    answers.insert(own.answers.begin(), own.answers.end());
    std::vector<fs::path> files = own.named;
    files.insert(files.end(), own.inputs.begin(), own.inputs.end());
    files.insert(files.end(), own.answers.begin(), own.answers.end());
    if (const SourceFile* file = test_file_of(test)) files.push_back(file->origin);
    for (const fs::path& file : files) {
      (test.hidden ? hidden : visible).insert(file);
      (test.hidden ? hidden_families : visible_families).insert(family_of(file));
    }
  }
  for (TestCase& test : tests) {
    StepFiles& own = test.step.made_of;
    const auto is_given = [&](const SourceFile& file) {
      if (contains(own.named, file.origin) || contains(own.inputs, file.origin)) return true;
      const bool is_near_hidden = hidden_families.contains(family_of(file.origin));
      const bool is_near_visible = visible_families.contains(family_of(file.origin));
      const bool is_answer = answers.contains(file.origin) ||
                             (is_answer_file(file.origin) && (is_near_hidden || is_near_visible));
      const bool is_hidden =
          hidden.contains(file.origin) ? !visible.contains(file.origin) : is_near_hidden && !is_near_visible;
      return !is_answer && (test.hidden || !is_hidden);
    };
    auto& files = test.step.run.files;
    const auto withheld = std::stable_partition(files.begin(), files.end(), is_given);
    own.withheld.assign(withheld, files.end());
    files.erase(withheld, files.end());
  }
}

}  // namespace judge
