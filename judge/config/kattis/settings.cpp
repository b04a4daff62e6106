#include "config/kattis/settings.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/kattis/package.hpp"
#include "kinds/kinds.hpp"

namespace judge {
namespace {

/// Arguments may be for every validator, or in a map for those that it names.
std::vector<std::string> arguments_for(const std::optional<Yaml>& value, const Program* validator) {
  if (!value) return {};
  if (!value->is_map()) return value->words();
  const fs::path name = validator != nullptr ? fs::path(validator->label).filename() : fs::path();
  const auto names_it = [&](const Yaml& text) {
    return validator == nullptr || text.text() == name.string() || text.text() == name.stem().string();
  };
  if (const auto flags = value->find("flags")) {
    return !value->find("name") || names_it(value->at("name")) ? flags->words() : std::vector<std::string>();
  }
  for (const auto& [key, arguments] : value->entries()) {
    if (names_it(key)) return arguments.words();
  }
  return {};
}

void apply_default_flags(const Yaml& flags, Comparison& comparison) {
  const std::vector<std::string> known{"case_sensitive", "space_change_sensitive", "float_tolerance",
                                       "float_absolute_tolerance", "float_relative_tolerance"};
  const auto words = arguments_for(flags, nullptr);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& flag = words[at];
    flags.require_among(flag, known, "the default validator has no flag");
    if (flag == "case_sensitive") comparison.ignore_case = false;
    if (flag == "space_change_sensitive") comparison.exact_spacing = true;
    if (!flag.starts_with("float")) continue;
    const auto tolerance = ++at < words.size() ? parse_number<double>(words[at]) : std::nullopt;
    if (!tolerance || !(*tolerance >= 0)) {
      flags.fail(fmt::format("'{}' needs a number after it, such as 1e-6", flag));
    }
    if (flag != "float_relative_tolerance") comparison.absolute_tolerance = tolerance;
    if (flag != "float_absolute_tolerance") comparison.relative_tolerance = tolerance;
  }
}

OutputRules package_output_rules(const PackageRules& rules, const std::optional<Yaml>& own_flags) {
  OutputRules judged;
  judged.most_passes = rules.most_passes;
  judged.comparison.mode = Comparison::Mode::Tokens;
  judged.comparison.ignore_case = true;
  Checker checker{{rules.output_validator, {}}, Protocol::Kattis};
  for (const auto& flags : {rules.validator_flags, own_flags}) {
    if (flags && !rules.output_validator) apply_default_flags(*flags, judged.comparison);
    for (auto& word : arguments_for(flags, rules.output_validator.get())) {
      checker.command.arguments.push_back(std::move(word));
    }
  }
  if (rules.output_validator) {
    (rules.interactive ? judged.interactor : judged.checker) = std::move(checker);
  }
  return judged;
}

}  // namespace

TestSettings TestSettings::in_folder(const fs::path& folder, Problem& problem) const {
  const fs::path newer = folder / "test_group.yaml";
  return with_file(fs::exists(newer) ? newer : folder / "testdata.yaml", problem);
}

TestSettings TestSettings::with_file(const fs::path& file, Problem& problem) const {
  TestSettings settings = *this;
  settings.has_own_file_ = fs::exists(file);
  if (!settings.has_own_file_) return settings;
  const Yaml own = Yaml::parse(with_constants(normalize_text(load_file(file).view()), *problem.package),
                               escape_line(display_path(file)));
  if (const auto value = given(own, "static_validation_score")) {
    value->fail("static validators are not supported");
  }
  warn_of_other_keys(own,
                     {"on_reject",
                      "grading",
                      "grader_flags",
                      "accept_score",
                      "reject_score",
                      "range",
                      "scoring",
                      "max_score",
                      "score_aggregation",
                      "require_pass",
                      "args",
                      "full_feedback",
                      "hint",
                      "description",
                      "input_validator_flags",
                      "input_validator_args",
                      "output_validator_flags",
                      "output_validator_args",
                      "input_visualizer_args",
                      "output_visualizer_args"},
                     problem.warnings);
  settings.files_.insert(settings.files_.begin(), own);
  return settings;
}

std::optional<Yaml> TestSettings::own(std::string_view key) const {
  return has_own_file_ ? given(files_.front(), key) : std::nullopt;
}

std::optional<Yaml> TestSettings::inherited(std::initializer_list<std::string_view> names) const {
  for (const auto& file : files_) {
    for (const auto name : names) {
      if (auto value = given(file, name)) return value;
    }
  }
  return std::nullopt;
}

TestCase TestSettings::model_test(const PackageRules& rules, bool is_sample) const {
  TestCase test;
  const auto full_feedback = inherited({"full_feedback"});
  test.sample = is_sample;
  test.hidden = !is_sample && !(full_feedback && full_feedback->flag());
  if (const auto arguments = inherited({"args"})) test.step.run.arguments = arguments->words();
  test.step.rules = std::make_shared<const OutputRules>(
      package_output_rules(rules, inherited({"output_validator_args", "output_validator_flags"})));
  test.step.expect = {ordinary_expectation(*test.step.rules)};
  for (const auto& validator : rules.input_validators) {
    auto arguments =
        arguments_for(inherited({"input_validator_args", "input_validator_flags"}), validator.get());
    arguments.insert(arguments.end(), test.step.run.arguments.begin(), test.step.run.arguments.end());
    test.step.run.validators.push_back({validator, std::move(arguments)});
  }
  return test;
}

}  // namespace judge
