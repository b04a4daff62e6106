#include "kinds/frameworks.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "kinds/driving.hpp"
#include "source/facts.hpp"
#include "source/imports.hpp"

namespace judge {
namespace {

std::vector<std::string> jars(const std::vector<std::string>& names) {
  return list_of(names, [](const std::string& name) { return "/usr/share/java/" + name + ".jar"; });
}

/// Builds if any of the headers is installed.
std::string header_probe(const std::vector<std::string>& headers) {
  return fmt::format("#if !__has_include(<{}>)\n#error it is missing\n#endif\nint main() {{}}\n",
                     join(headers, ">) && !__has_include(<"));
}

std::string class_probe(std::string_view name) {
  return fmt::format("public class Main {{ public static void main(String[] a) {{ {} none = null; }} }}",
                     name);
}

/// Gives a probe the framework's libraries.
class ProbeDriver : public Driver {
 public:
  explicit ProbeDriver(const Framework& framework) : framework_(framework) {}

  std::string identity() const override { return framework_.name; }

  void adapt(BuildPlan& plan) const override {
    plan.main_file = plan.sources.front();
    plan.main_class = "Main";
    plan.last_arguments = framework_.family == Family::Java
                              ? std::vector<std::string>{"-cp", join(framework_.libraries, ":")}
                              : framework_.libraries;
  }

 private:
  const Framework& framework_;
};

}  // namespace

const std::vector<Framework>& frameworks() {
  static const std::vector<Framework> table{
      {.id = "doctest",
       .name = "doctest",
       .package = "doctest-dev",
       .signs = {"doctest.h"},
       .harness = "doctest.cpp",
       .header = "doctest/doctest.h",
       .probe = header_probe({"doctest/doctest.h"})},
      {.id = "catch2",
       .name = "Catch2",
       .package = "catch2",
       .signs = {"catch.hpp", "catch2/", "catch_amalgamated.hpp"},
       .harness = "catch2.cpp",
       .probe = header_probe({"catch2/catch.hpp", "catch2/catch_all.hpp"})},
      {.id = "googletest",
       .name = "GoogleTest",
       .package = "libgtest-dev",
       .signs = {"gtest/"},
       .harness = "googletest.cpp",
       .libraries = {"-lgtest"},
       .probe = header_probe({"gtest/gtest.h"})},
      {.id = "pytest",
       .name = "pytest",
       .package = "python3-pytest",
       .family = Family::Python,
       .harness = "judge_pytest.py",
       .start_time = 1500ms,
       .probe = "import sys\nsys.path.append('/usr/lib/python3/dist-packages')\nimport pytest\n"},
      {.id = "junit",
       .name = "JUnit 5",
       .package = "junit5",
       .family = Family::Java,
       .signs = {"org.junit.jupiter"},
       .harness = "junit5.java",
       .libraries = jars({"junit-jupiter-api", "junit-jupiter-params", "junit-jupiter-engine",
                          "junit-platform-commons", "junit-platform-engine", "junit-platform-launcher",
                          "opentest4j", "apiguardian-api", "univocity-parsers", "junit4", "hamcrest"}),
       .start_time = 2500ms,
       .probe = class_probe("org.junit.jupiter.engine.JupiterTestEngine")},
      {.id = "junit",
       .name = "JUnit 4",
       .package = "junit4",
       .family = Family::Java,
       .signs = {"org.junit", "junit.framework"},
       .harness = "junit4.java",
       .libraries = jars({"junit4", "hamcrest"}),
       .start_time = 1s,
       .probe = class_probe("org.junit.runner.JUnitCore")},
  };
  return table;
}

const Framework* framework_of(const SourceFile& file, Family family, std::string_view id) {
  const std::string text = decode_source(file.content.view());
  const Code code = read_code(text, family);
  std::string used;
  if (family == Family::Java) {
    for (const Token& token : code.tokens) used += token.kind == Token::Kind::Literal ? " " : token.text;
  } else {
    for (const Import& import : imports_of(code)) used.append(import.name).push_back(' ');
  }
  const Framework* named = nullptr;
  for (const Framework& framework : frameworks()) {
    if (framework.family != family || (!id.empty() && framework.id != id)) continue;
    const auto shows = [&](const std::string& sign) { return has_text(used, sign); };
    if (framework.signs.empty() || std::ranges::any_of(framework.signs, shows)) return &framework;
    if (!id.empty()) named = &framework;
  }
  return named;
}

const Language* language_of(const Framework& framework, const std::vector<Language>& languages) {
  const auto found = std::ranges::find(languages, framework.family, &Language::family);
  return found == languages.end() ? nullptr : &*found;
}

std::string missing_framework(const Framework& framework) {
  return fmt::format("{} is not installed, or does not work; run: sudo apt-get install {}", framework.name,
                     framework.package);
}

void require_framework(Engine& engine, Job& job, const Framework& framework, const Language& language) {
  const Program probe{.files = {{"Main" + language.extensions.front(), framework.probe}}};
  BuildOptions options{.is_submission = false};
  options.driver = std::make_shared<ProbeDriver>(framework);
  const Build build = engine.toolchain().build(job.tools, engine.toolchain().plan(probe, options));
  if (build.executable) {
    RunRequest request = build.executable->request(256 * MiB);
    request.limits.cpu = request.limits.wall = 20s;
    if (job.submission.run(request).succeeded()) return;
  }
  throw JudgeError(missing_framework(framework));
}

}  // namespace judge
