// Comes before each C++ harness. kinds/frameworks.hpp describes the request and the report.
#include <algorithm>
#include <cstdio>
#include <string>

namespace judge_harness {
namespace {

char token[256];
char wanted[8192];

/// Runs before the submission's own constructors, so that they do not find the request.
__attribute__((constructor(101))) void take_request() {
  std::FILE* request = std::fopen("judge-request", "r");
  if (request == nullptr) return;
  if (std::fscanf(request, "%255[^\n]%*c%8191[^\n]", token, wanted) < 2) wanted[0] = '\0';
  std::fclose(request);
  std::remove("judge-request");
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // What a case prints before it crashes is kept.
}

bool lists() { return wanted[0] == '\0'; }

std::string on_one_line(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return text;
}

std::string listed(const std::string& id, const std::string& name, bool is_disabled) {
  return id + "\t" + name + (is_disabled ? "\t\t\tdisabled\n" : "\n");
}

std::string place(const char* file, int line) {
  return std::string(file) + ":" + std::to_string(line) + ": ";
}

int report(const std::string& outcome, const std::string& text) {
  std::FILE* file = std::fopen("judge-report", "w");
  if (file == nullptr) return 1;
  std::fprintf(file, "%s\n%s\n%s", token, outcome.c_str(), text.c_str());
  return std::fclose(file);
}

/// The first thing that went wrong in the case.
struct FirstFailure {
  std::string outcome = "failed";
  std::string text;

  void note(const char* kind, const std::string& what) {
    if (!text.empty()) return;
    outcome = kind;
    text = what;
  }
} failure;

int conclude(bool passed) { return passed ? report("passed", "") : report(failure.outcome, failure.text); }

int list_or_run();

}  // namespace
}  // namespace judge_harness

/// The linker starts the program here, so a `main` of the submission's is never called.
extern "C" int __wrap_main() { return judge_harness::list_or_run(); }
