#include "toolchain/project_settings.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "languages/built_in.hpp"

using namespace judge;

namespace {

Language language_with(const char* id, const std::vector<std::string>& flags) {
  Language language = built_in_language(id);
  language.flags = language.default_flags = flags;
  return language;
}

std::string second_flags(const Language& language, const char* file, const char* text,
                         const std::set<std::string>& provided = {}) {
  BuildPlan plan{.language = &language, .files = {{file, text}}, .flags = language.flags};
  plan.provided_names = provided;
  const auto second = with_project_settings(plan, "a.cpp:1:9: error: ‘SIZE’ was not declared in this scope");
  return second ? join(second->flags, " ") : "no second try";
}

}  // namespace

TEST_CASE("a project file may ask for a later standard") {
  const Language cpp = language_with("cpp", {"-O2"});
  CHECK(second_flags(cpp, "CMakeLists.txt", "set(CMAKE_CXX_STANDARD 20)\r\n") == "-O2 -std=gnu++20");
  CHECK(second_flags(cpp, "Makefile", "CXXFLAGS=-std=c++23 -g") == "-O2 -std=gnu++2b");
  CHECK(second_flags(cpp, "a.cbp", "<Add option=\"-std=c++2a\" />") == "-O2 -std=gnu++20");
  CHECK(second_flags(cpp, "a.dev", "CppCompiler=-std=c++20_@@_") == "-O2 -std=gnu++20");
  CHECK(second_flags(cpp, "a.vcxproj", "<LanguageStandard>stdcpp20</LanguageStandard>") ==
        "-O2 -std=gnu++20");
  CHECK(second_flags(cpp, "Makefile", "CXXFLAGS = -std=c++11 # -std=c++20") == "no second try");
  CHECK(second_flags(cpp, "notes.txt", "-std=c++20") == "no second try");
  CHECK(second_flags(language_with("c", {}), "CMakeLists.txt", "set(CMAKE_C_STANDARD 23)") == "-std=gnu2x");
  CHECK(second_flags(language_with("rust", {"--edition", "2021"}), "Cargo.toml", "edition = \"2024\"") ==
        "--edition 2024");
}

TEST_CASE("a project file sets only a macro that was missed, and only to a number") {
  const Language cpp = language_with("cpp", {});
  CHECK(second_flags(cpp, "Makefile", "FLAGS = -DDEBUG -DTEST=1 -DSIZE=9") == "-DSIZE=9");
  CHECK(second_flags(cpp, "Makefile", "FLAGS = -DSIZE=sort") == "no second try");
  CHECK(second_flags(cpp, "Makefile", "FLAGS = -DSIZE=9", {"driver.cpp"}) == "no second try");
}

TEST_CASE("a project file does not overrule the course's flags") {
  Language cpp = language_with("cpp", {"-std=gnu++17"});
  cpp.flags = {"-std=c++11"};
  CHECK(second_flags(cpp, "Makefile", "FLAGS = -std=c++20 -DSIZE=9") == "no second try");
}
