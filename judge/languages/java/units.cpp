#include <fmt/format.h>

#include "base/text.hpp"
#include "kinds/frameworks.hpp"
#include "languages/java/assets.hpp"
#include "languages/java/classes.hpp"
#include "languages/java/parts.hpp"
#include "source/facts.hpp"

namespace judge::java {
namespace {

std::vector<std::string> jars(const std::vector<std::string>& names) {
  return {
      "-cp",
      join(list_of(names, [](const std::string& name) { return "/usr/share/java/" + name + ".jar"; }), ":")};
}

std::string class_probe(std::string_view name) {
  return fmt::format("public class Main {{ public static void main(String[] a) {{ {} none = null; }} }}",
                     name);
}

/// A test may spell out a class's package without importing it.
std::string text_outside_literals(const Code& code) {
  std::string text;
  for (const Token& token : code.tokens) text += token.kind == Token::Kind::Literal ? " " : token.text;
  return text;
}

/// JUnit gives only the line of a failed assertion, so its code is put after `File.java:N: `.
std::string with_failed_line(std::string_view text, const SourceFile& file) {
  std::string whole(text);
  const std::string start = file.name + ":";
  const std::size_t end = text.find(": ", start.size());
  if (!text.starts_with(start) || end == std::string_view::npos) return whole;
  const std::size_t line =
      parse_number<std::size_t>(text.substr(start.size(), end - start.size())).value_or(0);
  const std::string source = decode_source(file.content.view());
  const auto lines = split_lines(source);
  if (line == 0 || line > lines.size()) return whole;
  std::string_view code = trim(lines[line - 1]);
  if (code.ends_with(';')) code.remove_suffix(1);
  return whole.insert(end + 2, shorten(code, 200) + " failed: ");
}

void add_harness(BuildPlan& plan, const Framework& framework, const SourceFile& tests) {
  drop_own_tests(plan, framework);
  const std::string text = decode_source(tests.content.view());
  const JavaOutline outline = outline_java(text);
  const std::string& package = outline.package;
  std::string name = outline.public_class;
  if (name.empty()) name = fs::path(tests.name).stem();
  put_file(
      plan, "judge-settings",
      fmt::format("{}{}{}\n{}\n", package, package.empty() ? "" : ".", name, framework.libraries.back()));
  plan.main_class = "judge_harness.Harness";
  plan.last_arguments = framework.libraries;

  Harness harness = new_harness(plan, framework);
  put_source(harness.plan, "Harness.java", std::string(java_asset("unit/Harness.java")));
  put_source(harness.plan, "Cases.java", std::string(framework.harness));
  harness.plan.last_arguments = plan.last_arguments;
  plan.harness = std::make_shared<Harness>(std::move(harness));
}

}  // namespace

const UnitSupport unit_support{
    .frameworks =
        {
            {.id = "junit",
             .name = "JUnit 5",
             .package = "junit5",
             .family = "java",
             .signs = {"org.junit.jupiter"},
             .harness = java_asset("unit/junit5.java"),
             .libraries = jars({"junit-jupiter-api", "junit-jupiter-params", "junit-jupiter-engine",
                                "junit-platform-commons", "junit-platform-engine", "junit-platform-launcher",
                                "opentest4j", "apiguardian-api", "univocity-parsers", "junit4", "hamcrest"}),
             .start_time = 2500ms,
             .probe = class_probe("org.junit.jupiter.engine.JupiterTestEngine")},
            {.id = "junit",
             .name = "JUnit 4",
             .package = "junit4",
             .family = "java",
             .signs = {"org.junit", "junit.framework"},
             .harness = java_asset("unit/junit4.java"),
             .libraries = jars({"junit4", "hamcrest"}),
             .start_time = 1s,
             .probe = class_probe("org.junit.runner.JUnitCore")},
        },
    .adapt = add_harness,
    .text_with_signs = text_outside_literals,
    .explain = with_failed_line};

}  // namespace judge::java
