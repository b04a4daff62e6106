#include "config/kattis/rules.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/kattis/package.hpp"
#include "config/native/output_rules.hpp"
#include "config/programs.hpp"

namespace judge {
namespace {

constexpr double longest_seconds = 3600;

Duration of_seconds(double seconds) { return Duration(std::llround(seconds * 1e6)); }

void read_version(const Yaml& root, PackageRules& rules, Package& package) {
  const auto version = given(root, "problem_format_version");
  if (!version) return;
  const std::string& name =
      version->choice({"legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09"});
  rules.is_legacy = name.starts_with("legacy");
  package.is_2025 = name.starts_with("2025");
  if (!rules.is_legacy) package.time_multiplier = 2;
}

/// The words of `type` and `validation` together, since versions move them between the two.
std::vector<std::string> read_kinds(const Yaml& root) {
  const std::vector<std::string> known{"pass-fail", "scoring", "interactive", "multi-pass",
                                       "default",   "custom",  "score"};
  std::vector<std::string> kinds;
  for (const char* key : {"type", "validation"}) {
    const auto value = given(root, key);
    if (!value) continue;
    for (const auto& word : value->words()) {
      if (word == "submit-answer") value->fail("'submit-answer' problems are not supported");
      value->require_among(word, known, fmt::format("unknown {}", key));
      kinds.push_back(word);
    }
  }
  return kinds;
}

/// DOMjudge keeps the time limit in a file of its own.
std::optional<Duration> domjudge_time_limit(const fs::path& folder) {
  fs::path file = folder / ".timelimit";
  auto text = try_read_file(file);
  if (!text) {
    file = folder / "domjudge-problem.ini";
    const std::string settings = staff_text(try_read_file(file).value_or(""), display_path(file));
    for (const auto line : split_lines(settings)) {
      const auto sides = split(line, '=');
      if (sides.size() == 2 && trim(sides[0]) == "timelimit") {
        text = replace_all(replace_all(sides[1], "'", ""), "\"", "");
      }
    }
  }
  if (!text) return std::nullopt;
  const auto seconds = parse_number<double>(trim(staff_text(*text, display_path(file))));
  if (!seconds || !(*seconds >= 0.001 && *seconds <= longest_seconds)) {
    throw InputError(display_path(file), 1, 1, "the time limit must be a number of seconds, such as 2.5");
  }
  return of_seconds(*seconds);
}

void read_timing(const Yaml& limits, Problem& problem) {
  Package& package = *problem.package;
  if (const auto value = given(limits, "time_multiplier")) package.time_multiplier = value->number(1, 1000);
  if (const auto map = given(limits, "time_multipliers")) {
    warn_of_other_keys(*map, {"ac_to_time_limit"}, problem.warnings);
    if (const auto value = given(*map, "ac_to_time_limit")) package.time_multiplier = value->number(1, 1000);
  }
  if (const auto value = given(limits, "time_resolution")) {
    package.time_resolution = of_seconds(value->number(0.001, longest_seconds));
  }
  const auto stated = given(limits, "time_limit");
  const auto time =
      stated ? of_seconds(stated->number(0.001, longest_seconds)) : domjudge_time_limit(problem.folder);
  package.derives_time_limit = !time;
  problem.limits.time = time.value_or(package.time_resolution);
}

void read_package_limits(const Yaml& limits, PackageRules& rules, Problem& problem) {
  constexpr std::int64_t most_mebibytes = 1 << 20;
  warn_of_other_keys(limits,
                     {"time_limit", "time_multiplier", "time_multipliers", "time_resolution", "memory",
                      "output", "validation_passes"},
                     problem.warnings);
  const auto mebibytes = [&](std::string_view key, Bytes usual) {
    return MiB * (given(limits, key) ? limits.at(key).integer(1, most_mebibytes) : usual);
  };
  problem.limits.memory = mebibytes("memory", 2048);
  problem.limits.output = mebibytes("output", 8);
  if (const auto passes = given(limits, "validation_passes"); passes && rules.most_passes > 1) {
    rules.most_passes = static_cast<int>(passes->integer(2, most_allowed_passes));
  }
  read_timing(limits, problem);
}

void read_constants(const Yaml& map, Package& package) {
  for (const auto& [name, value] : map.entries()) {
    const std::string plain = value.is_map() ? value.at("value").text() : value.text();
    package.constants["{{" + name.text() + "}}"] = package.constants["{{" + name.text() + ".value}}"] = plain;
    if (!value.is_map()) continue;
    for (const auto& [variant, text] : value.entries()) {
      package.constants["{{" + name.text() + "." + variant.text() + "}}"] = text.text();
    }
  }
}

void read_metadata(const Yaml& root, Problem& problem) {
  warn_of_other_keys(root,
                     {"problem_format_version",
                      "type",
                      "name",
                      "uuid",
                      "version",
                      "author",
                      "credits",
                      "source",
                      "source_url",
                      "license",
                      "rights_owner",
                      "embargo_until",
                      "keywords",
                      "limits",
                      "validation",
                      "validator_flags",
                      "grading",
                      "scoring",
                      "constants",
                      "languages",
                      "allow_file_writing"},
                     problem.warnings);
  if (const auto name = given(root, "name"); name && !name->is_map()) {
    problem.name = name->text();
  } else if (name && !name->entries().empty()) {
    problem.name = name->find("en").value_or(name->entries().front().second).text();
  }
  if (const auto constants = given(root, "constants")) read_constants(*constants, *problem.package);
  if (const auto languages = given(root, "languages"); languages && !contains(languages->words(), "all")) {
    problem.warnings.push_back(languages->position() +
                               ": 'languages' is not enforced; set 'only_languages' in course.yaml");
  }
  for (const char* key : {"grading", "scoring"}) {
    const auto objective = given(root, key) ? given(root.at(key), "objective") : std::nullopt;
    if (objective && objective->choice({"min", "max"}) == "min") {
      objective->fail("'objective: min' is not supported: here a higher score is always better");
    }
  }
}

std::string why_tool_cannot_run(const Program& program, const Course& course) {
  return has_own_scripts(program, course.languages) ? "" : why_not_runnable(program, course);
}

std::shared_ptr<const Program> read_tool(const fs::path& path, const Problem& problem, const Course& course) {
  Program program = read_package_program(path, problem, course);
  if (const auto reason = why_tool_cannot_run(program, course); !reason.empty()) {
    throw InputError(fmt::format("{}: {}", display_path(path), reason));
  }
  return std::make_shared<const Program>(std::move(program));
}

/// The one program in a folder, if there is one.
std::optional<fs::path> only_program_in(const fs::path& folder, std::string_view role) {
  auto programs = visible_entries(folder);
  std::erase_if(programs, [](const auto& path) {
    return path.extension() == ".h" || path.extension() == ".md" || path.filename() == "__pycache__";
  });
  if (programs.size() > 1) {
    throw InputError(fmt::format("{}: more than one {} is not supported", display_path(folder), role));
  }
  return programs.empty() ? std::nullopt : std::optional(programs.front());
}

/// The newer folder is itself the program; the older one holds it.
std::optional<fs::path> find_output_validator(const fs::path& folder) {
  const auto inside = visible_entries(folder / "output_validator");
  if (inside.size() == 1) return inside.front();
  if (!inside.empty()) return folder / "output_validator";
  return only_program_in(folder / "output_validators", "output validator");
}

void read_output_validator(const Yaml& root, bool is_wanted, const Course& course, Problem& problem,
                           PackageRules& rules) {
  const auto path = find_output_validator(problem.folder);
  if (!path) {
    if (is_wanted) {
      root.fail("this kind of problem needs a program in output_validator/ or output_validators/");
    }
    return;
  }
  if (!is_wanted && rules.is_legacy && !fs::exists(problem.folder / "output_validator")) {
    problem.warnings.push_back(display_path(*path) +
                               " is not used, since problem.yaml does not say 'validation: custom'");
    return;
  }
  rules.output_validator = read_tool(*path, problem, course);
}

void read_input_validators(const Course& course, Problem& problem, PackageRules& rules) {
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    for (const auto& path : visible_entries(problem.folder / folder)) {
      const bool is_header = is_code_file(course.languages, path.string()) &&
                             language_of_file(course.languages, path.string()) == nullptr;
      if (is_header || path.filename() == "__pycache__") continue;
      Program program = read_package_program(path, problem, course);
      if (const auto reason = why_tool_cannot_run(program, course); !reason.empty()) {
        problem.package->notes.push_back(fmt::format("{} is not run: {}", program.label, reason));
      } else {
        rules.input_validators.push_back(std::make_shared<const Program>(std::move(program)));
      }
    }
  }
}

}  // namespace

PackageRules read_package_rules(const Yaml& root, const Course& course, Problem& problem) {
  PackageRules rules;
  read_version(root, rules, *problem.package);
  read_metadata(root, problem);
  const auto kinds = read_kinds(root);
  rules.scoring = contains(kinds, "scoring");
  rules.validator_scores = contains(kinds, "score");
  rules.interactive = contains(kinds, "interactive");
  rules.most_passes = contains(kinds, "multi-pass") ? 2 : 1;
  rules.validator_flags = given(root, "validator_flags");
  read_package_limits(given(root, "limits").value_or(Yaml::parse("", "")), rules, problem);
  read_output_validator(root, contains(kinds, "custom") || rules.interactive || rules.most_passes > 1, course,
                        problem, rules);
  read_input_validators(course, problem, rules);
  return rules;
}

std::shared_ptr<const Program> read_grader(const Yaml& demand, const Problem& problem, const Course& course) {
  const auto path = only_program_in(problem.folder / "graders", "grader");
  if (!path) demand.fail("'grading: custom' needs a program in graders/");
  return read_tool(*path, problem, course);
}

void warn_of_other_keys(const Yaml& map, const std::vector<std::string>& keys,
                        std::vector<std::string>& warnings) {
  for (const auto& [key, value] : map.entries()) {
    if (contains(keys, key.text()) || value.is_null()) continue;
    const auto meant = closest_word(key.text(), keys);
    warnings.push_back(fmt::format("{}: {} is not supported, and has no effect{}", key.position(),
                                   in_quotes(key.text()),
                                   meant ? "; did you mean " + in_quotes(*meant) + "?" : ""));
  }
}

std::optional<Yaml> given(const Yaml& map, std::string_view key) {
  auto value = map.find(key);
  return value && !value->is_null() ? value : std::nullopt;
}

}  // namespace judge
