// Gradescope: the export of submissions, an autograder's `results.json`, and the autograder itself, whose
// scripts are in assets/gradescope/.

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "intake/lms.hpp"
#include "lms/assets.hpp"
#include "model/course.hpp"
#include "model/problem.hpp"
#include "report/ci/formats.hpp"
#include "report/json/bytes.hpp"
#include "report/view.hpp"

namespace judge::gradescope {
namespace {

constexpr Wording metadata_too_large{"file-too-large", "larger than {size}"};
constexpr Wording list_of_submitters{"lms-record", "Gradescope's list of submitters"};
constexpr Wording submitter_unknown{
    "submitter-unknown",
    "Gradescope's list does not say whose this is. Export the submissions again, or --ignore it."};

constexpr const char* metadata_file = "submission_metadata.yml";
constexpr Bytes largest_metadata = 256 * MiB;

/// The metadata is written by Ruby, which spells the key `name` as `:name`.
YAML::Node ruby_field(const YAML::Node& map, const std::string& key) {
  if (!map.IsMap()) return {};
  if (const YAML::Node symbol = map[":" + key]) return symbol;
  return map[key] ? map[key] : YAML::Node();
}

std::string ruby_text(const YAML::Node& map, const std::string& key) {
  const YAML::Node value = ruby_field(map, key);
  if (!value.IsScalar()) return "";
  if (!value.Tag().ends_with("binary")) return std::string(trim(value.Scalar()));
  // Ruby writes text of unknown encoding in base 64.
  const auto bytes = YAML::DecodeBase64(value.Scalar());
  return std::string(trim(decode_text(std::string(bytes.begin(), bytes.end()))));
}

std::vector<HandIn> submitters_of(const std::string& folder, const YAML::Node& record) {
  std::vector<HandIn> people;
  const YAML::Node submitters = ruby_field(record, "submitters");
  if (!submitters.IsSequence()) return people;
  for (const auto& submitter : submitters) {
    HandIn person{.id = ruby_text(submitter, "sid"), .name = ruby_text(submitter, "name")};
    const std::string email = ruby_text(submitter, "email");
    if (!email.empty()) person.other_ids.push_back(email);
    if (person.id.empty()) person.id = email.empty() ? folder : email;
    person.time = parse_written_time(ruby_text(record, "created_at"));
    people.push_back(std::move(person));
  }
  return people;
}

/// Returns the students of each submission, by the name of its folder.
std::map<std::string, std::vector<HandIn>> read_metadata(const Container& container, Entry& file) {
  if (file.size > largest_metadata) {
    file.refuse(Message(metadata_too_large, {{"size", format_size(largest_metadata)}}));
  }
  if (file.kind == Entry::Kind::File) container.read({&file});
  if (!file.content) throw InputError(fmt::format("{}: {}", file.path, file.reason.text));
  std::map<std::string, std::vector<HandIn>> people;
  try {
    for (const auto& document : YAML::LoadAll(decode_text(file.content->view()))) {
      if (!document.IsMap()) continue;
      for (const auto& pair : document) {
        people[pair.first.Scalar()] = submitters_of(pair.first.Scalar(), pair.second);
      }
    }
  } catch (const YAML::Exception& error) {
    throw InputError(file.path, error.mark.line + 1, error.mark.column + 1, error.msg + "; export it again");
  }
  file.pass_over(list_of_submitters);
  return people;
}

/// Gradescope numbers submissions in the order that they came.
bool came_later(const std::string& folder, const std::string& other) {
  return std::pair(folder.size(), folder) > std::pair(other.size(), other);
}

/// Groups may change, so one submission can be the last of one member and not of another.
void mark_earlier_attempts(std::map<std::string, std::vector<HandIn>>& people) {
  const auto identity = [](const HandIn& person) { return person.id + "\n" + join(person.other_ids, "\n"); };
  std::map<std::string, std::string> last;
  for (const auto& [folder, group] : people) {
    for (const auto& person : group) {
      if (came_later(folder, last[identity(person)])) last[identity(person)] = folder;
    }
  }
  for (auto& [folder, group] : people) {
    for (auto& person : group) person.is_earlier_attempt = last[identity(person)] != folder;
  }
}

std::string gradescope_listing(const ResultPart& part) {
  constexpr std::size_t most_listed = 50;
  std::vector<std::string> lines;
  for (const TestResult* test : part.tests) {
    if (!is_failure(test->verdict)) continue;
    const std::string message = full_message(*test);
    lines.push_back(fmt::format("{}: {}{}{}", test->name, verdict_words(test->verdict),
                                message.empty() ? "" : ": ", message));
  }
  return part_summary(part) + "\n" + join(at_most(most_listed, lines), "\n") + (lines.empty() ? "" : "\n");
}

/// Points belong to groups, so each group is one of Gradescope's tests.
Json gradescope_test(const Result& result, const ResultPart& part) {
  return {{"name", escape_line(part.name.empty() ? result.problem : part.name)},
          {"name_format", "text"},
          {"score", round_score(part.score.value_or(0))},
          {"max_score", round_score(part.max_score)},
          {"status", part.all_passed() ? "passed" : "failed"},
          {"output", gradescope_listing(part)},
          {"output_format", "text"},
          {"visibility", "visible"}};
}

/// Says where the problem's limits allow more memory or time than Gradescope does by default.
std::vector<std::string> warnings_of_limits(const Problem& problem, const Course& course) {
  constexpr Bytes default_memory = 768'000'000;
  constexpr Bytes judge_memory = 64 * MiB;
  Bytes memory = 0;
  double time_factor = 0;
  for (const Language& language : course.languages) {
    if (!language.allowed) continue;
    memory = std::max(memory, problem.limits.memory + language.extra_memory + judge_memory);
    time_factor = std::max(time_factor, language.time_factor * course.time_factor);
  }
  std::vector<std::string> warnings;
  if (memory > default_memory) {
    warnings.push_back(fmt::format(
        "a run of {} may need {}, and Gradescope gives 768 MB by default; raise that in its settings",
        problem.id, format_size(memory)));
  }
  // A run is stopped at 1.5 times its limit, and Gradescope gives half a core.
  const Duration time =
      scaled(problem.limits.time, 3 * time_factor * static_cast<double>(problem.tests.size()));
  if (time > 10min) {
    warnings.push_back(fmt::format(
        "a slow submission for {} may take {}, and Gradescope gives 0 after 10 minutes by default; "
        "raise that in its settings",
        problem.id, format_duration(time)));
  }
  return warnings;
}

struct Gradescope : Lms {
  Gradescope()
      : Lms({.name = "gradescope",
             .title = "Gradescope",
             .download = Download::OwnNames,
             .detection_order = 10,
             .has_run_report = true,
             .has_autograder = true}) {}

  std::size_t count_own_entries(const FolderListing& folder) const override {
    return folder.files.contains(metadata_file) ? folder.files.size() + folder.folders.size() : 0;
  }

  std::optional<Layout> sort(const Container& container, std::vector<Entry>& entries,
                             const IntakeOptions&) const override {
    auto people = read_metadata(container, *std::ranges::find(entries, metadata_file, &Entry::name));
    std::erase_if(people, [](const auto& pair) { return pair.second.empty(); });
    mark_earlier_attempts(people);

    Layout layout;
    for (const auto& [folder, group] : people) {
      Bundle& bundle = layout.bundles[folder];
      bundle.hand_in = group.front();
      bundle.partners.assign(group.begin() + 1, group.end());
    }
    for (auto& entry : entries) {
      const std::string path = entry.name;
      const std::string folder(split_top(path).first);
      const std::string_view rest = split_top(path).second;
      if (layout.bundles.contains(folder) || (folder.starts_with("submission_") && !rest.empty())) {
        if (!layout.bundles.contains(folder)) {
          layout.bundles[folder].note(Note::Level::Flag, submitter_unknown);
        }
        layout.give(folder, std::move(entry), rest.empty() ? folder : rest);
        continue;
      }
      layout.strays.push_back(std::move(entry));
    }
    return layout;
  }

  /// After a JE, or if the score is held, the report has no score, and one line that says so.
  std::string run_report(const Result& result) const override {
    std::vector<std::string> blocks{fmt::format("{}: {}", result.problem, result_summary(result)),
                                    full_message(result), failure_details(result)};
    if (result.held) {
      blocks.emplace_back("The score is held for the course staff to decide. It is not a zero.");
    } else if (!result.score) {
      blocks.emplace_back("This is no fault of the submission. Please tell the course staff.");
    }
    std::erase(blocks, "");
    Json report{{"output", join(blocks, "\n\n")}, {"output_format", "text"}, {"stdout_visibility", "hidden"}};
    if (result.score) {
      report["score"] = round_score(*result.score);
      auto& tests = report["tests"] = Json::array();
      if (was_tested(result)) {
        for (const auto& part : parts_with_ungrouped_joined(result)) {
          tests.push_back(gradescope_test(result, part));
        }
      } else {
        tests.push_back(gradescope_test(result, {.max_score = automatic_maximum(result)}));
        tests.back().update({{"status", result.verdict == Verdict::AC ? "passed" : "failed"},
                             {"output", verdict_words(result.verdict)}});
      }
    } else {
      // Gradescope refuses a file that has neither a score nor tests.
      report["tests"].push_back(
          {{"name", result.held ? "NOT GRADED: held for the course staff" : "NOT GRADED: the judge failed"},
           {"status", "failed"}});
    }
    return escape_ci_commands_in_json(json_document(std::move(report), 2));
  }

  Autograder autograder(const Problem& problem, const Course& course) const override {
    return {{{"setup.sh", lms_asset("gradescope/setup.sh")},
             {"run_autograder", lms_asset("gradescope/run_autograder.sh")}},
            warnings_of_limits(problem, course)};
  }
};

const LmsRegistration<Gradescope> registration;

}  // namespace
}  // namespace judge::gradescope
