// What the calls of a C++ program use. All that is no template is in judge_report.cpp, which is compiled
// once.
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#pragma GCC system_header

bool judge_is_wanted(const char* id);
void judge_unusable(const char* why);
void judge_make_call();

namespace judge_calls {

/// Of the overloads that fit a value, the one with the highest rank prints it.
template <int level>
struct Rank : Rank<level - 1> {};
template <>
struct Rank<0> {};
using Best = Rank<7>;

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

// `write` gives the whole value, in the grammar that the judge compares.

void quote(std::ostream& out, const std::string& text, char mark);

template <class Value>
std::string printed(const Value& value) {
  std::ostringstream out;
  print(out, value, Best());
  return out.str();
}

template <class Value>
void write(std::ostream& out, const Value& value);

template <class Value>
auto write(std::ostream& out, const Value& text, Rank<7>) ->
    typename std::enable_if<std::is_same<Value, char*>::value ||
                            std::is_same<Value, const char*>::value>::type {
  text ? quote(out, text, '"') : void(out << "nullptr");
}

template <class Value>
auto write(std::ostream& out, const Value& value, Rank<6>) ->
    typename std::enable_if<std::is_arithmetic<Value>::value || std::is_pointer<Value>::value>::type {
  if (std::is_same<Value, bool>::value) return void(out << (value ? "true" : "false"));
  sizeof(Value) == 1 ? quote(out, printed(value), '"') : print(out, value, Best());
}

template <class Value>
auto write(std::ostream& out, const Value& text, Rank<5>)
    -> decltype(void(text.substr(0)), void(out << text)) {
  quote(out, printed(text), '"');
}

template <class Value>
auto write(std::ostream& out, const Value& value, Rank<4>) ->
    typename std::enable_if<!std::is_enum<Value>::value, decltype(void(out << value))>::type {
  quote(out, printed(value), '`');
}

template <class Value>
auto write(std::ostream& out, const Value& map, Rank<3>)
    -> decltype(void(sizeof(typename Value::mapped_type))) {
  const char* before = "";
  out << '{';
  for (const auto& item : map) {
    judge_calls::write(out << before, item.first);
    judge_calls::write(out << ": ", item.second);
    before = ", ";
  }
  out << '}';
}

template <class Value>
void write_items(std::ostream& out, const Value& items, const char* open, const char* close) {
  const char* before = "";
  out << open;
  for (const auto& item : items) {
    judge_calls::write(out << before, item);
    before = ", ";
  }
  out << close;
}

template <class Value>
auto write(std::ostream& out, const Value& set, Rank<2>) -> decltype(void(sizeof(typename Value::key_type))) {
  set.begin() != set.end() ? write_items(out, set, "{", "}") : void(out << "set()");
}

template <class Value>
auto write(std::ostream& out, const Value& items, Rank<1>) -> decltype(void(items.begin() != items.end())) {
  write_items(out, items, "[", "]");
}

template <class Value>
auto write(std::ostream& out, const Value& pair, Rank<0>) -> decltype(void(pair.second)) {
  judge_calls::write(out << '(', pair.first);
  judge_calls::write(out << ", ", pair.second);
  out << ')';
}

template <class Value>
auto write(std::ostream& out, const Value& maybe, Rank<0>) -> decltype(void(maybe.has_value())) {
  maybe.has_value() ? judge_calls::write(out, *maybe) : void(out << "nullopt");
}

template <class Value>
auto write(std::ostream& out, const Value& value, Rank<0>) ->
    typename std::enable_if<std::is_enum<Value>::value>::type {
  const std::string text = printed(value);
  text.find_first_not_of("-0123456789") == text.npos ? void(out << text) : quote(out, text, '`');
}

template <class Value>
void write(std::ostream& out, const Value& value) {
  write(out, value, Best());
}

/// A report holds what is written to the stream between these two calls.
std::ostream& start_report();
void finish_report();

void report_void();

/// Reports the exception that is being handled.
void report_exception();

/// Each call has a copy of the templates that follow this one, so those are kept small.
template <class Value>
__attribute__((noinline)) void report_returned(const Value& value) {
  std::ostream& out = start_report();
  judge_calls::write(out << "returned ", value);
  print(out << '\n', value, Best());
  finish_report();
}

template <class Call>
void report_value(Call& call, std::true_type /*is_void*/) {
  call();
  report_void();
}

template <class Call>
void report_value(Call& call, std::false_type) {
  judge_calls::report_returned(call());
}

template <class Call>
void report_call(Call call) {
  try {
    report_value(call, std::is_void<decltype(call())>());
  } catch (...) {
    report_exception();
  }
}

}  // namespace judge_calls

#define JUDGE_REPORT(...) judge_calls::report_call([&] { return __VA_ARGS__; })
