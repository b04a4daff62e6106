// Starts a C++ program at one of its calls. kinds/call_drivers.hpp describes the request and the report.
#include <cxxabi.h>

#include "judge_calls.hpp"

namespace judge_calls {
namespace {

char wanted[64];

std::ostringstream& report_text() {
  static std::ostringstream text;
  return text;
}

template <class Base>
void name_if(const std::exception& error, const char* name) {
  if (dynamic_cast<const Base*>(&error) != nullptr) report_text() << '\t' << name;
}

}  // namespace

void quote(std::ostream& out, const std::string& text, char mark) {
  out << mark;
  for (char c : text) {
    if (c == '\n' || c == mark || c == '\\') out << '\\';
    out << (c == '\n' ? 'n' : c);
  }
  out << mark;
}

std::ostream& start_report() { return report_text() = std::ostringstream(); }

void finish_report() {
  const std::string text = report_text().str();
  std::FILE* file = std::fopen("judge-report", "w");
  std::fwrite(text.data(), 1, text.size(), file);
  std::fclose(file);
}

void report_void() {
  start_report() << "returned void\n";
  finish_report();
}

void report_exception() {
  char* name = abi::__cxa_demangle(abi::__cxa_current_exception_type()->name(), nullptr, nullptr, nullptr);
  std::ostream& out = start_report() << "raised\n" << (name ? name : "exception");
  std::free(name);
  try {
    throw;
  } catch (const std::exception& error) {
    name_if<std::invalid_argument>(error, "std::invalid_argument");
    name_if<std::domain_error>(error, "std::domain_error");
    name_if<std::out_of_range>(error, "std::out_of_range");
    name_if<std::logic_error>(error, "std::logic_error");
    name_if<std::runtime_error>(error, "std::runtime_error");
    out << "\tstd::exception\n" << error.what();
  } catch (...) {
    out << '\n';
  }
  finish_report();
}

}  // namespace judge_calls

bool judge_is_wanted(const char* id) { return std::string(id) == judge_calls::wanted; }

void judge_unusable(const char* why) {
  judge_calls::start_report() << "unusable\n" << why;
  judge_calls::finish_report();
  std::fprintf(stderr, "%s\n", why);
  std::exit(1);
}

/// The linker starts the program here, so a `main` of the submission's is never called.
extern "C" int __wrap_main() {
  std::FILE* request = std::fopen("judge-request", "r");
  if (!request || std::fscanf(request, "%63s", judge_calls::wanted) != 1) return 1;
  std::fclose(request);
  judge_make_call();
  return 0;
}
