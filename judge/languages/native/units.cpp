#include <fmt/format.h>
#include <algorithm>

#include "base/text.hpp"
#include "kinds/frameworks.hpp"
#include "languages/native/assets.hpp"
#include "languages/native/parts.hpp"
#include "languages/native/unit_parts.hpp"
#include "source/outline.hpp"

namespace judge::native {
namespace {

// These are for the tests of code in C, which are compiled apart from it.
constexpr const char* cpp_standard = "-std=gnu++17";
constexpr const char* tests_object = "judge-tests.o";

/// Builds if any of the headers is installed.
std::string header_probe(const std::vector<std::string>& headers) {
  return fmt::format("#if !__has_include(<{}>)\n#error it is missing\n#endif\nint main() {{}}\n",
                     join(headers, ">) && !__has_include(<"));
}

/// Makes C++ code use the installed framework, and leave its implementation to the harness. No line moves.
std::string with_installed_header(std::string_view source, const Framework& framework,
                                  const std::string& header) {
  constexpr std::array implementing{"CATCH_CONFIG_MAIN", "CATCH_CONFIG_RUNNER", "DOCTEST_CONFIG_IMPLEMENT",
                                    "DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN"};
  const Code code = read_code(source, cpp_language);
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
  const Outline code(original, cpp_language);
  for (const std::size_t name : code.entries()) {
    const std::size_t at = name - 1;
    if (!code.is(at, "int")) continue;
    const std::size_t stop = code.next_of(name, "{ ;");
    const std::size_t end = std::min(code.is(stop, "{") ? code.partner(stop) : stop, code.size() - 1);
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
  put_file(plan, name, std::string(native_asset(name)));
  put_file(harness, "judge-catch.hpp", std::string(native_asset(name)));
  plan.last_arguments.insert(plan.last_arguments.end(), {"-idirafter", "."});
  plan.conditional_arguments.push_back(
      {wants_2 ? "!__has_include(<catch2/catch.hpp>)" : "__has_include(<catch2/catch_all.hpp>)",
       {"-lCatch2"}});
  return name;
}

void add_harness(BuildPlan& plan, const Framework& framework, const SourceFile& tests) {
  const bool in_cpp = is_cpp(*plan.language);
  if (in_cpp) plan.need = &cpp_need;
  drop_own_tests(plan, framework);
  Harness harness = new_harness(plan, framework);
  const std::string header = framework.id == "catch2" ? add_catch2(plan, harness.plan) : framework.header;
  for (SandboxFile& file : plan.files) {
    if (file.name == header || find_named(plan.data_files, file.name) != nullptr) continue;
    std::string text = with_installed_header(file.content.view(), framework, header);
    file.content = file.name == tests.name ? without_main(std::move(text)) : std::move(text);
  }
  // The library's debug mode changes the layout of containers, which the harness shares with the tests.
  if (!contains(plan.language->flags, "-D_GLIBCXX_DEBUG")) {
    std::ranges::replace(plan.flags, "-D_GLIBCXX_DEBUG", "-D_GLIBCXX_ASSERTIONS");
  }
  std::vector<std::string>& last = plan.last_arguments;
  if (!in_cpp) {
    std::erase(plan.sources, tests.name);
    // The C++ compiler warns of the options that are for C, or for linking.
    plan.first_command = {cpp_standard, "-w",         "-idirafter", ".",   "-c",
                          "-o",         tests_object, "-x",         "c++", tests.name};
  }
  last.insert(last.end(), {"-x", "none", harness_object, start_at_wrapper, keep_symbols_mangled});
  if (!in_cpp) last.emplace_back(tests_object);
  std::ranges::copy(framework.libraries, std::back_inserter(last));
  if (!in_cpp) last.insert(last.end(), {"-lstdc++", "-lm"});

  harness.plan.flags = in_cpp ? plan.language->flags : std::vector<std::string>{cpp_standard};
  put_file(harness.plan, "harness.cpp",
           fmt::format("{}{}", native_asset("unit/report.hpp"), framework.harness));
  harness.plan.last_arguments = {"-O0", "-w", "-c", "-x", "c++", "harness.cpp"};
  plan.harness = std::make_shared<Harness>(std::move(harness));
}

}  // namespace

const UnitSupport unit_support{
    .frameworks =
        {
            {.id = "doctest",
             .name = "doctest",
             .package = "doctest-dev",
             .family = "cpp",
             .signs = {"doctest.h"},
             .harness = native_asset("unit/doctest.cpp"),
             .header = "doctest/doctest.h",
             .probe = header_probe({"doctest/doctest.h"})},
            {.id = "catch2",
             .name = "Catch2",
             .package = "catch2",
             .family = "cpp",
             .signs = {"catch.hpp", "catch2/", "catch_amalgamated.hpp"},
             .harness = native_asset("unit/catch2.cpp"),
             .probe = header_probe({"catch2/catch.hpp", "catch2/catch_all.hpp"})},
            {.id = "googletest",
             .name = "gMock",
             .package = "libgmock-dev",
             .family = "cpp",
             .signs = {"gmock/"},
             .harness = native_asset("unit/googletest.cpp"),
             .libraries = {"-lgmock", "-lgtest"},
             .probe = header_probe({"gmock/gmock.h"})},
            {.id = "googletest",
             .name = "GoogleTest",
             .package = "libgtest-dev",
             .family = "cpp",
             .signs = {"gtest/"},
             .harness = native_asset("unit/googletest.cpp"),
             .libraries = {"-lgtest"},
             .probe = header_probe({"gtest/gtest.h"})},
        },
    .adapt = add_harness,
    .out_of_memory = "std::bad_alloc",
    .parts = test_parts,
    .stand_in = stand_in_body,
    .missing_name = {"not declared", "not been declared", "does not name a", "is not a member of",
                     "unknown type name", "undeclared identifier", "no member named", "no type named",
                     "no template named", "expected class-name", "expected class name"},
    .no_warnings = "-w",
    .mend_link = define_missing_symbols};

}  // namespace judge::native
