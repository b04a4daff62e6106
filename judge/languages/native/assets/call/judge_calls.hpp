// Starts a C++ program at one of its calls. kinds/call_drivers.hpp describes the request and the report.
#pragma GCC system_header
#include <cxxabi.h>

#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

void judge_make_call();

namespace judge_calls {

static char wanted[64];

/// Of the overloads that fit a value, the one with the highest rank prints it.
template <int level>
struct Rank : Rank<level - 1> {};
template <>
struct Rank<0> {};
using Best = Rank<5>;

inline void print(std::ostream& out, const char* text, Best) { out << (text ? text : "nullptr"); }
inline void print(std::ostream& out, char* text, Best) { out << (text ? text : "nullptr"); }

template <class Value>
auto print(std::ostream& out, const Value& value, Rank<4>) ->
    typename std::enable_if<std::is_pointer<Value>::value>::type {
  out << (value ? "a pointer" : "nullptr");
}

template <class Value>
auto print(std::ostream& out, const Value& value, Rank<3>) -> decltype(void(out << value)) {
  out.precision(std::is_same<Value, float>::value ? 6 : 15);
  out << value;
}

template <class Value>
auto print(std::ostream& out, const Value& items, Rank<2>) -> decltype(void(items.begin() != items.end())) {
  const char* before = "";
  out << '[';
  for (const auto& item : items) {
    print(out << before, item, Best());
    before = ", ";
  }
  out << ']';
}

template <class Value>
auto print(std::ostream& out, const Value& pair, Rank<1>) -> decltype(void(pair.second)) {
  print(out << '(', pair.first, Best());
  print(out << ", ", pair.second, Best());
  out << ')';
}

template <class Value>
auto print(std::ostream& out, const Value& maybe, Rank<1>) -> decltype(void(maybe.has_value())) {
  maybe.has_value() ? print(out, *maybe, Best()) : print(out, "nullopt", Best());
}

template <class Value>
auto print(std::ostream& out, const Value& value, Rank<0>) ->
    typename std::enable_if<std::is_enum<Value>::value>::type {
  out << static_cast<long long>(value);
}

inline void report(const std::string& text) {
  std::FILE* file = std::fopen("judge-report", "w");
  std::fwrite(text.data(), 1, text.size(), file);
  std::fclose(file);
}

template <class Call>
void report_value(Call& call, std::true_type /*is_void*/) {
  call();
  report("returned\n");
}

template <class Call>
void report_value(Call& call, std::false_type) {
  std::ostringstream out;
  out << (std::is_integral<decltype(call())>::value ? "returned number\n" : "returned\n");
  print(out, call(), Best());
  report(out.str());
}

template <class Base>
std::string name_if(const std::exception& error, const char* name) {
  return dynamic_cast<const Base*>(&error) ? std::string("\t") + name : "";
}

inline void report_exception(const std::string& bases, const char* message) {
  char* name = abi::__cxa_demangle(abi::__cxa_current_exception_type()->name(), nullptr, nullptr, nullptr);
  report(std::string("raised\n") + (name ? name : "exception") + bases + "\n" + message);
  std::free(name);
}

template <class Call>
void report_call(Call call) {
  try {
    report_value(call, std::is_void<decltype(call())>());
  } catch (const std::exception& error) {
    report_exception(name_if<std::invalid_argument>(error, "std::invalid_argument") +
                         name_if<std::domain_error>(error, "std::domain_error") +
                         name_if<std::out_of_range>(error, "std::out_of_range") +
                         name_if<std::logic_error>(error, "std::logic_error") +
                         name_if<std::runtime_error>(error, "std::runtime_error") + "\tstd::exception",
                     error.what());
  } catch (...) {
    report_exception("", "");
  }
}

}  // namespace judge_calls

#define JUDGE_REPORT(...) judge_calls::report_call([&] { return __VA_ARGS__; })

inline bool judge_is_wanted(const char* id) { return std::string(id) == judge_calls::wanted; }

inline void judge_unusable(const char* why) {
  judge_calls::report(std::string("unusable\n") + why);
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
