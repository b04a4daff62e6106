#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "kinds/assets.hpp"
#include "kinds/driving.hpp"
#include "kinds/frameworks.hpp"
#include "source/facts.hpp"
#include "source/imports.hpp"
#include "toolchain/assets.hpp"

namespace judge {
namespace {

// These are for the tests of code in C, which are compiled apart from it.
constexpr const char* cpp_standard = "-std=gnu++17";
constexpr const char* tests_object = "judge-tests.o";

std::string unit_asset(const std::string& name) { return std::string(kinds_asset("unit/" + name)); }

/// Makes C++ code use the installed framework, and leave its implementation to the harness. No line moves.
std::string with_installed_header(std::string_view source, const Framework& framework,
                                  const std::string& header) {
  constexpr std::array implementing{"CATCH_CONFIG_MAIN", "CATCH_CONFIG_RUNNER", "DOCTEST_CONFIG_IMPLEMENT",
                                    "DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN"};
  const Code code = read_code(source, Family::Cpp);
  std::string text(source);
  for (std::size_t at = code.tokens.size(); at-- > 1;) {
    const Token& token = code[at];
    const auto names_it = [&](const std::string& sign) { return has_text(token.content, sign); };
    if (code.is(at - 1, "define") && contains(implementing, token.text)) {
      // A macro before the framework's header would keep that from being precompiled.
      const bool is_alone = code[at + 1].starts_line && code[at - 2].line == token.line;
      const std::size_t start = is_alone ? code[at - 2].offset : token.offset;
      text.replace(start, token.offset + token.text.size() - start,
                   is_alone ? "" : "UNUSED_" + std::string(token.text));
    } else if (code.is(at - 1, "include") && !header.empty() &&
               std::ranges::any_of(framework.signs, names_it)) {
      text.replace(token.offset, token.text.size(), "<" + header + ">");
    }
  }
  return text;
}

/// Blanks out a test file's own `main`, which may need parts of the framework that only the harness has.
std::string without_main(std::string source) {
  const std::string original = source;
  const Code code = read_code(original, Family::Cpp);
  for (std::size_t at = 0; at < code.tokens.size(); ++at) {
    if (!code.is(at, "int") || !code.is(at + 1, "main") || !code.is(at + 2, "(")) continue;
    std::size_t end = at;
    for (int depth = 0; end + 1 < code.tokens.size(); ++end) {
      if (code.is(end, "{")) ++depth;
      if (code.is(end, "}") ? --depth == 0 : depth == 0 && code.is(end, ";")) break;
    }
    for (std::size_t offset = code[at].offset; offset <= code[end].offset; ++offset) {
      if (source[offset] != '\n') source[offset] = ' ';
    }
  }
  return source;
}

/// Gives the plan and its harness a header that stands for whichever Catch2 the compiler finds, and returns
/// its name. Where both are installed, the one that the course's files are written for is taken.
std::string add_catch2(BuildPlan& plan, BuildPlan& harness) {
  const bool wants_2 = std::ranges::any_of(plan.files, [&](const SandboxFile& file) {
    return plan.provided_names.contains(file.name) && has_text(file.content.view(), "catch.hpp");
  });
  std::string name = wants_2 ? "judge-catch2.hpp" : "judge-catch3.hpp";
  put_file(plan, name, std::string(toolchain_asset(name)));
  put_file(harness, "judge-catch.hpp", std::string(toolchain_asset(name)));
  plan.last_arguments.insert(plan.last_arguments.end(), {"-idirafter", "."});
  plan.conditional_arguments.push_back(
      {wants_2 ? "!__has_include(<catch2/catch.hpp>)" : "__has_include(<catch2/catch_all.hpp>)",
       {"-lCatch2"}});
  return name;
}

class UnitDriver : public Driver {
 public:
  UnitDriver(const Framework& framework, SourceFile file) : framework_(framework), file_(std::move(file)) {}

  std::string identity() const override { return framework_.name + " " + file_.name; }
  const SourceFile* test_file() const override { return &file_; }

  void adapt(BuildPlan& plan) const override {
    const Family family = plan.language->family;
    plan.need = need_of_drivers(family);
    if (framework_.family == Family::Cpp && is_c_or_cpp(family)) return adapt_cpp(plan);
    if (framework_.family == family) return family == Family::Java ? adapt_java(plan) : adapt_python(plan);
    plan.refusal = fmt::format("these {} tests cannot test code in {}", framework_.name, plan.language->name);
  }

 private:
  /// A student's own tests could clash with the course's, or need another framework.
  static void drop_own_tests(BuildPlan& plan, Family family) {
    std::erase_if(plan.sources, [&](const std::string& name) {
      return !plan.provided_names.contains(name) &&
             framework_of({name, find_named(plan.files, name)->content}, family, "") != nullptr;
    });
  }

  Harness new_harness(const BuildPlan& plan) const {
    return {{.language = plan.language, .is_submission = false}, missing_framework(framework_)};
  }

  void adapt_cpp(BuildPlan& plan) const {
    const bool is_cpp = plan.language->family == Family::Cpp;
    drop_own_tests(plan, Family::Cpp);
    Harness harness = new_harness(plan);
    const std::string header = framework_.id == "catch2" ? add_catch2(plan, harness.plan) : framework_.header;
    for (SandboxFile& file : plan.files) {
      if (file.name == header || find_named(plan.data_files, file.name) != nullptr) continue;
      std::string text = with_installed_header(file.content.view(), framework_, header);
      file.content = file.name == file_.name ? without_main(std::move(text)) : std::move(text);
    }
    // That mode changes the layout of containers, which the harness shares with the tests.
    if (!contains(plan.language->flags, "-D_GLIBCXX_DEBUG")) {
      std::ranges::replace(plan.flags, "-D_GLIBCXX_DEBUG", "-D_GLIBCXX_ASSERTIONS");
    }
    std::vector<std::string>& last = plan.last_arguments;
    if (!is_cpp) {
      std::erase(plan.sources, file_.name);
      // The C++ compiler warns of the options that are for C, or for linking.
      plan.first_command = {cpp_standard, "-w",         "-idirafter", ".",   "-c",
                            "-o",         tests_object, "-x",         "c++", file_.name};
    }
    last.insert(last.end(), {"-x", "none", harness_object, start_at_wrapper});
    if (!is_cpp) last.emplace_back(tests_object);
    std::ranges::copy(framework_.libraries, std::back_inserter(last));
    if (!is_cpp) last.insert(last.end(), {"-lstdc++", "-lm"});

    harness.plan.flags = is_cpp ? plan.language->flags : std::vector<std::string>{cpp_standard};
    put_file(harness.plan, "harness.cpp", unit_asset("report.hpp") + unit_asset(framework_.harness));
    harness.plan.last_arguments = {"-O0", "-w", "-c", "-x", "c++", "harness.cpp"};
    plan.harness = std::make_shared<Harness>(std::move(harness));
  }

  void adapt_java(BuildPlan& plan) const {
    drop_own_tests(plan, Family::Java);
    const std::string jars = join(framework_.libraries, ":");
    const std::string text = decode_source(file_.content.view());
    const std::string package = java_package(text);
    std::string name = outline_java(text).public_class;
    if (name.empty()) name = fs::path(file_.name).stem();
    put_file(plan, "judge-settings",
             fmt::format("{}{}{}\n{}\n", package, package.empty() ? "" : ".", name, jars));
    plan.main_class = "judge_harness.Harness";
    plan.last_arguments = {"-cp", jars};

    Harness harness = new_harness(plan);
    put_source(harness.plan, "Harness.java", unit_asset("Harness.java"));
    put_source(harness.plan, "Cases.java", unit_asset(framework_.harness));
    harness.plan.last_arguments = plan.last_arguments;
    plan.harness = std::make_shared<Harness>(std::move(harness));
  }

  void adapt_python(BuildPlan& plan) const {
    // Python and pytest would load these files unasked, ahead of the tests.
    const auto loads_itself = [&](const std::string& name) {
      return !plan.provided_names.contains(name) &&
             (has_text(name, "sitecustomize") || has_text(name, "usercustomize") ||
              fs::path(name).filename() == "conftest.py" || name == "__init__.py");
    };
    std::erase_if(plan.sources, loads_itself);
    std::erase_if(plan.files, [&](const SandboxFile& file) { return loads_itself(file.name); });
    put_file(plan, "judge_pytest.name", file_.name);
    plan.loaded_ahead = {framework_.harness, "judge_pytest.name", "conftest.py", file_.name};
    const std::string utilities = "gradescope_utils/autograder_utils/";
    for (const auto& package : {std::string("gradescope_utils/"), utilities}) {
      put_file(plan, package + "__init__.py", "");
    }
    put_file(plan, utilities + "decorators.py", unit_asset("gradescope_decorators.py"));
    put_file(plan, utilities + "files.py", unit_asset("gradescope_files.py"));
    // Tests expect to find the code in the working folder, as when they are run by hand.
    plan.data_files = plan.files;
    plan.main_file = framework_.harness;
    put_file(plan, plan.main_file, unit_asset(framework_.harness));
  }

  const Framework& framework_;
  SourceFile file_;
};

}  // namespace

std::shared_ptr<const Driver> unit_driver(const Framework& framework, SourceFile file) {
  return std::make_shared<UnitDriver>(framework, std::move(file));
}

}  // namespace judge
