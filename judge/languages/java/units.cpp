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

/// A case is a method that an annotation or, as in JUnit 3, its name marks as a test.
std::vector<TestPart> test_parts(const Outline& code) {
  std::vector<TestPart> parts = braced_parts(code, "class interface");
  for (TestPart& part : parts) {
    const std::size_t first = part.whole.first;
    if (code.is_any(first, "import package")) {
      const std::size_t last = part.whole.last - 1;
      part.name = code.is(first, "import") && code.is_name(last) ? code[last].text : "";
    }
    if (part.body == no_token) {
      part.is_implied = code.is(first, "@") && !code.is(part.whole.last, "}");
      continue;
    }
    part.is_case = part.name.starts_with("test");
    for (std::size_t at = first; at < part.body; ++at) {
      if (!code.is(at, "@")) continue;
      while (code.is(at + 2, ".")) at += 2;
      part.is_case |= has_text(code[at + 1].text, "Test") || code.is(at + 1, "Theory");
      part.is_implied |= !code.is_any(at + 1, "SuppressWarnings SafeVarargs");
    }
    part.is_implied |= lists_word("setUp tearDown suite", part.name) || part.name == part.owner;
  }
  return parts;
}

/// No runner of JUnit 4 can be told to run a case despite `@Ignore`, so the file gets a mark that only the
/// harness heeds. No line moves.
std::string with_own_ignore(std::string source) {
  const std::string original = source;
  const Code code = read_code(original, language);
  for (std::size_t at = code.size(); at-- > 0;) {
    std::size_t name = at + 1;
    while (code.is(name + 1, ".")) name += 2;
    if (!code.is(at, "@") || !code.is(name, "Ignore")) continue;
    source.replace(code[at].offset, code[name].offset - code[at].offset, "@Judge");
  }
  if (source == original) return source;
  return source +
         "\n@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)\n"
         "@interface JudgeIgnore { String value() default \"\"; }\n";
}

void add_harness(BuildPlan& plan, const Framework& framework, const SourceFile& tests) {
  drop_own_tests(plan, framework);
  const std::string text = decode_source(tests.content.view());
  const JavaOutline outline = outline_java(text);
  for (SandboxFile& file : plan.files) {
    const bool is_tests = plan.provided_names.contains(file.name) && file.content.view() == text;
    if (is_tests) file.content = with_own_ignore(text);
  }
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
  // The usual way to join strings makes classes at run time, which is a tenth of a short run.
  harness.plan.last_arguments.emplace_back("-XDstringConcat=inline");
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
    .explain = with_failed_line,
    .parts = test_parts,
    // A test may have replaced System.out, and may catch whatever is thrown.
    .stand_in =
        "{{ new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), "
        "true).print({}); java.lang.Runtime.getRuntime().halt(1); throw new java.lang.Error(); }}",
    .missing_name = {"cannot find symbol", "does not exist", "cannot be applied", "no suitable"},
    .no_warnings = "-nowarn"};

}  // namespace judge::java
