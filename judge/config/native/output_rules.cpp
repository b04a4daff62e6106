#include "config/native/output_rules.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "kinds/kinds.hpp"

namespace judge {
namespace {

/// A map of `program_key`, `protocol` and `passes`.
Checker read_checker(const Yaml& map, const std::string& program_key, ProgramTable& programs,
                     OutputRules& rules) {
  map.allow_keys({program_key, "protocol", "passes"});
  Checker checker{programs.command(map.at(program_key))};
  const auto protocol = map.find("protocol");
  if (protocol && protocol->choice({"testlib", "kattis"}) == "kattis") checker.protocol = Protocol::Kattis;
  if (const auto passes = map.find("passes")) {
    if (checker.protocol != Protocol::Kattis) passes->fail("'passes' needs 'protocol: kattis'");
    rules.most_passes = static_cast<int>(passes->integer(1, most_allowed_passes));
  }
  return checker;
}

Comparison read_token_options(const Yaml& map) {
  map.allow_keys({"float", "absolute", "relative", "ignore_case", "exact_spacing", "numbers", "checker"});
  const auto tolerance = [&](std::string_view key) -> std::optional<double> {
    const auto value = map.find(key) ? map.find(key) : map.find("float");
    return value ? std::optional(value->number(0, 1e9)) : std::nullopt;
  };
  Comparison comparison{Comparison::Mode::Tokens, tolerance("absolute"), tolerance("relative")};
  if (const auto value = map.find("ignore_case")) comparison.ignore_case = value->flag();
  if (const auto value = map.find("exact_spacing")) comparison.exact_spacing = value->flag();
  if (const auto value = map.find("numbers"); value && value->flag()) {
    if (comparison.ignore_case || comparison.exact_spacing) {
      value->fail("'numbers' compares no words and no spacing; remove 'ignore_case' and 'exact_spacing'");
    }
    comparison.mode = Comparison::Mode::Numbers;
  }
  return comparison;
}

Comparison read_mode(const Yaml& value) {
  if (value.text() == "float") value.fail("'float' needs its tolerance; write {float: 1e-6}");
  if (has_text(value.text(), ".")) {
    value.fail("to name a checker, write {checker: " + escape_line(value.text()) + "}");
  }
  return {value.choice_of<Comparison::Mode>(comparison_names())};
}

}  // namespace

void apply_output_rules(const Yaml& map, ProgramTable& programs, Step& step) {
  const auto compare = map.find("compare");
  const auto interactor = map.find("interactor");
  if (!compare && !interactor) return;
  OutputRules rules = *step.rules;
  if (compare) {
    rules.checker.reset();
    rules.most_passes = 1;
    if (compare->is_map() && compare->find("checker")) {
      rules.checker = read_checker(*compare, "checker", programs, rules);
    } else {
      rules.comparison = compare->is_map() ? read_token_options(*compare) : read_mode(*compare);
    }
  }
  if (interactor) {
    rules.interactor = interactor->is_map() ? read_checker(*interactor, "program", programs, rules)
                                            : Checker{programs.command(*interactor)};
  }
  if (compare && rules.interactor && (!rules.checker || rules.interactor->protocol == Protocol::Kattis)) {
    compare->fail(
        "the interactor decides the verdict, and only a testlib one can add a checker; remove 'compare'");
  }
  step.expect = {ordinary_expectation(rules)};
  step.rules = std::make_shared<const OutputRules>(std::move(rules));
}

}  // namespace judge
