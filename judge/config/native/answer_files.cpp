#include "config/native/answer_files.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compare/pattern.hpp"
#include "config/native/test_list.hpp"
#include "config/programs.hpp"
#include "kinds/text_answers.hpp"

namespace judge {
namespace {

/// What each `*` of a shell pattern stands for in a path that it matched.
std::vector<std::string> starred_parts(std::string_view glob, const std::string& path) {
  std::string expression;
  for (std::size_t at = 0; at < glob.size(); ++at) {
    const std::size_t close = glob[at] == '[' ? glob.find(']', at + 2) : std::string_view::npos;
    if (glob[at] == '*') {
      expression += "([^/]*)";
    } else if (glob[at] == '?' || close != std::string_view::npos) {
      expression += "[^/]";
      if (glob[at] == '[') at = close;
    } else {
      if (glob[at] == '\\' && at + 1 < glob.size()) ++at;
      expression += literal_pattern(glob.substr(at, 1));
    }
  }
  return Pattern("(?:\\A|/)" + expression + "\\z").groups_in(path).value_or(std::vector<std::string>());
}

std::string with_stars_filled(const Yaml& pattern, const std::vector<std::string>& parts) {
  const auto pieces = split(pattern.text(), '*');
  if (parts.empty() || pieces.size() == 1) return pattern.text();
  if (pieces.size() != parts.size() + 1) {
    pattern.fail(fmt::format("this pattern needs as many * as that of 'files', which has {}", parts.size()));
  }
  std::string name(pieces.front());
  for (std::size_t index = 0; index < parts.size(); ++index) {
    name.append(parts[index]).append(pieces[index + 1]);
  }
  return name;
}

}  // namespace

AnswerFiles::AnswerFiles(Yaml entry, fs::path folder) : entry_(std::move(entry)), folder_(std::move(folder)) {
  const auto answers = entry_.find("answers");
  if (!answers) return;
  if (!answers->is_map()) patterns_.emplace_back("out", *answers);
  const std::vector<std::string> parts{"out", "err", "exit", "arguments"};
  if (answers->is_map()) answers->allow_keys(parts);
  for (const auto& part : parts) {
    if (answers->is_map() && answers->find(part)) patterns_.emplace_back(part, answers->at(part));
  }
  for (const auto& [part, pattern] : patterns_) {
    if (entry_.find(part)) {
      entry_.at(part).fail(fmt::format("'answers' gives '{}' too; remove one of the two", part));
    }
  }
}

StoredData AnswerFiles::data_of(const fs::path& path) const {
  const fs::path file = checked_test_file(path);
  if (entry_.find("verbatim") && entry_.at("verbatim").flag()) return load_file(file);
  return file;
}

void AnswerFiles::apply(Step& step, const std::string& input_pattern, const fs::path& input) {
  if (patterns_.empty()) return;
  auto parts = starred_parts(input_pattern, input.string());
  if (parts.empty() && !input.empty()) parts = {input.stem().string()};
  for (const auto& [part, pattern] : patterns_) {
    const fs::path file = folder_ / with_stars_filled(pattern, parts);
    if (std::error_code error; !fs::is_regular_file(file, error)) continue;
    used_.insert(part);
    (part == "arguments" ? step.made_of.inputs : step.made_of.answers).push_back(file.lexically_normal());
    use(part, file, pattern, step);
  }
}

void AnswerFiles::use(const std::string& part, const fs::path& file, const Yaml& where, Step& step) const {
  const auto text = [&] { return staff_text(read_file(file), escape_line(display_path(file))); };
  if (part == "out") {
    step.expect.front().answer = data_of(file);
  } else if (part == "err") {
    refuse_if_interactive(step, where);
    check_pattern(step, data_of(file), where);
    expect_errors(step, data_of(file));
  } else if (part == "exit") {
    expect_exit(step, trim(text()), where);
  } else if (const auto words = split_like_shell(text())) {
    // A `.run` file holds a whole command, as in `./shell batch.txt`.
    const bool names_program =
        file.extension() == ".run" && !words->empty() && words->front().starts_with("./");
    step.run.arguments.assign(words->begin() + (names_program ? 1 : 0), words->end());
  } else {
    where.fail(fmt::format("a quote is left open in {}", display_path(file)));
  }
}

void AnswerFiles::check_all_used() const {
  for (const auto& [part, pattern] : patterns_) {
    if (used_.contains(part)) continue;
    pattern.fail(
        fmt::format("no test has a file {}; paths start from this file's folder, and * stands for what "
                    "it does in 'files'",
                    in_quotes(pattern.text())));
  }
}

bool is_answer_file(const fs::path& path) {
  const std::string extension = to_lower(path.extension().string());
  return extension == ".ans" || extension == ".out";
}

std::optional<fs::path> AnswerFiles::beside(const fs::path& input) {
  for (const char* extension : {".ans", ".out"}) {
    if (auto exact = fs::path(input).replace_extension(extension); fs::exists(exact)) return exact;
  }
  const auto [folder, is_new] = folders_.try_emplace(input.parent_path());
  auto& answers = folder->second;
  if (is_new) {
    for (const auto& path : visible_entries(folder->first)) {
      if (is_answer_file(path)) answers.emplace(to_lower(path.filename().string()), path);
    }
  }
  for (const char* extension : {".ans", ".out"}) {
    for (auto [one, end] = answers.equal_range(to_lower(input.stem().string()) + extension); one != end;
         ++one) {
      // Where both a.in and A.in exist, a.out belongs to the first alone.
      const fs::path owner = fs::path(one->second).replace_extension(input.extension());
      if (owner == input || !fs::exists(owner)) return one->second;
    }
  }
  return std::nullopt;
}

}  // namespace judge
