#include "grading/failure_signs.hpp"
#include "grading/wording.hpp"
#include "languages/java/parts.hpp"

namespace judge::java {
namespace {

/// A package without a dot is nearly always a typing error, such as `system.out`.
Message doubt_about_package(const Result& result) {
  const std::string_view error = result.causes.empty() ? "" : result.causes.front().value("error");
  const std::size_t start = error.find("error: package ");
  const bool is_missing = start != std::string_view::npos && error.ends_with(" does not exist") &&
                          has_text(error.substr(start), ".");
  if (!is_missing) return {};
  return Message(doubt::missing_library).within(doubt::with_unused_libraries, {{"libraries", ".jar files"}});
}

/// An exception in another thread does not decide the exit code.
bool is_uncaught(std::string_view errors, int exit_code) {
  return exit_code == 1 && has_text(errors, "Exception in thread \"main\"");
}

}  // namespace

const FailureSigns failure_signs{
    .syntax_error = {" expected\n", "illegal start of", "reached end of file", "error: unclosed"},
    .missing_module = {"ClassNotFoundException", "NoClassDefFoundError", "No suitable driver"},
    .missing_file = {"FileNotFoundException", "NoSuchFileException"},
    .unknown_name = {"cannot find symbol", " does not exist"},
    .declared_library = R"((?s)^(pom\.xml\n.*<dependency>|build\.gradle(\.kts)?\n.*\bimplementation\b))",
    .tool_too_old = {"invalid source release", "invalid target release", "error: release version",
                     " a preview feature and ", "class file has wrong version"},
    // Java tries a socket whenever it loads its library for files.
    .network_use = "java.net.",
    .is_uncaught = is_uncaught,
    .doubt_about_build = doubt_about_package};

}  // namespace judge::java
