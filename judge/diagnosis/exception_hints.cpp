#include "diagnosis/hint.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "diagnosis/code_scanner.hpp"
#include "diagnosis/rewording.hpp"
#include "diagnosis/traces.hpp"

namespace judge {
namespace {

constexpr std::string_view read_past_end =
    "The program waits for more input than the test has. Check how much the problem says there is.";
constexpr std::string_view no_such_file = "There is no file {0} where the program runs.";
constexpr std::string_view still_text =
    "Text is used as a number. It stays text until int() or float() converts it.";
constexpr std::string_view unchangeable_tuple = "A tuple cannot be changed; list(...) makes a list of it.";
constexpr std::string_view shadowed_builtin =
    "This calls a value that is no function. Is there a variable with a function's name, or a missing *?";

constexpr Rewording python_exceptions[] = {
    {"EOFError", read_past_end},
    {"FileNotFoundError: {}directory: '{}'", "There is no file {1} where the program runs."},
    {"invalid literal for int() with base 10: ''",
     "The text is empty: a blank line, or the end of the input."},
    {"invalid literal for int() with base 10: '\\n'", "The line that was read is blank."},
    {"invalid literal for int() with base 10: '{} {}'",
     "int() takes one number, but this text holds several words. Split it first, as in map(int, "
     "input().split())."},
    {"invalid literal for int() with base 10: '{}.{}'",
     "int() takes a whole number; use float() for this one."},
    {"not enough values to unpack (expected {}, got {})",
     "There are {0} names to fill, but the values number {1}."},
    {"too many values to unpack (expected {})", "There are more values than the {0} names to fill."},
    {"list assignment index out of range", "Assigning does not make a list longer; append does."},
    {"IndexError: {}index out of range",
     "The index is past the end, or before the start. With n items, indices run from 0 to n - 1."},
    {"IndexError: pop from", "There is nothing left to take out."},
    {"KeyError: {}", "The key {0} is not there. Test for it with `in` first."},
    {"ZeroDivisionError", "The divisor is zero."},
    {"NameError: name 'raw_input'", "This is Python 3, where raw_input is called input."},
    {"NameError: name 'xrange'", "This is Python 3, where xrange is called range."},
    {"NameError: name '{}' is not defined",
     "Nothing called {0} exists at this point. Check its spelling, and that it is set or imported before."},
    {"can only concatenate {} (not \"NoneType\")", "The value to the right of + is None."},
    {"can only concatenate {} (not \"{}\") to tuple",
     "+ joins a tuple only to a tuple. One item is written (x,)."},
    {"can only concatenate {} (not \"{}\") to list",
     "+ joins a list only to a list. One item is written [x]."},
    {"'tuple' object has no attribute 'append'", unchangeable_tuple},
    {"'tuple' object has no attribute 'insert'", unchangeable_tuple},
    {"'tuple' object has no attribute 'sort'", unchangeable_tuple},
    {"'tuple' object does not support item assignment", unchangeable_tuple},
    {"list.remove(x): x not in list", "The value to remove is not in the list."},
    {"() arg is an empty sequence", "There are no items to choose from."},
    {"() iterable argument is empty", "There are no items to choose from."},
    {"required positional argument", "The call gives fewer values than the function has parameters."},
    {"'int' object is not subscriptable", "[] is used on a number, which has no items."},
    {"can only concatenate str (not \"{}\")",
     "+ cannot join text and a value of type {0}. Convert one of them first."},
    {"can't multiply sequence by non-int of type 'str'", still_text},
    {"unsupported operand type(s) for {}'int' and 'str'", still_text},
    {"unsupported operand type(s) for {}'float' and 'str'", still_text},
    {"unsupported operand type(s) for {}'str' and 'int'", still_text},
    {"unsupported operand type(s) for {}'str' and 'float'", still_text},
    {"unsupported operand type(s) for {}'str' and 'str'", still_text},
    {"not all arguments converted during string formatting",
     "The left side of % is text, so % formats instead of dividing."},
    {"not supported between instances of 'str' and 'int'", still_text},
    {"not supported between instances of 'int' and 'str'", still_text},
    {"'str' object cannot be interpreted as an integer", still_text},
    {"'float' object cannot be interpreted as an integer",
     "A whole number is needed. / always gives a float; // does not."},
    {"indices must be integers{}not float",
     "An index must be a whole number. / always gives a float; // does not."},
    {"indices must be integers{}not {}", "An index must be a whole number, and this one's type is {1}."},
    {"'NoneType'", "The value is None."},
    {"'map' object is not subscriptable", "map() gives no list; write list(map(...))."},
    {"object of type 'map' has no len()", "map() gives no list; write list(map(...))."},
    {"'str' object does not support item assignment", "A string cannot be changed; make a list of it first."},
    {"'int' object is not iterable", "A number is used where a sequence is needed."},
    {"'int' object is not callable", shadowed_builtin},
    {"'list' object is not callable",
     "A list is called like a function. Index it with [], and name no variable `list`."},
    {"'builtin_function_or_method' object is not subscriptable",
     "A function is called with (), not with []."},
    {"'builtin_function_or_method' object",
     "A function is used without being called; () is missing after its name."},
    {"ModuleNotFoundError: No module named '{}'",
     "{0} is neither installed here nor among the files handed in."},
    {"changed size during iteration", "The loop changes what it runs over; loop over a copy."},
    {"Exceeds the limit ({}) for integer string", "Lift Python's limit with sys.set_int_max_str_digits(0)."},
};

constexpr Rewording java_exceptions[] = {
    {"IndexOutOfBoundsException: Index {} out of bounds for length 0", "Index {0} is used, but it is empty."},
    {"ArrayIndexOutOfBoundsException: Index {} out of bounds for length {}",
     "Index {0} of an array of {1}. Indices start at 0, so the last is one less than the length."},
    {"StringIndexOutOfBoundsException",
     "The position lies outside the string, whose first character is at 0."},
    {"IndexOutOfBoundsException: Index {} out of bounds for length {}",
     "Index {0} of a list of {1}. Indices start at 0, so the last is one less than the size."},
    {"ArithmeticException: / by zero", "The divisor is zero."},
    {"InputMismatchException: For input string: \"{}\"",
     "{0} is too large for this type; read it as a long or a BigInteger."},
    {"InputMismatchException", "The next word of the input is not the kind of number that is read here."},
    {"NoSuchElementException: No line found", read_past_end},
    {"NoSuchElementException", "There is no word left on this line.", "nextToken"},
    {"NoSuchElementException", "This new Scanner finds no input left. Use one Scanner for the whole program.",
     "new Scanner"},
    {"NoSuchElementException", read_past_end, ".nextInt("},
    {"NoSuchElementException", read_past_end, ".nextLong("},
    {"NoSuchElementException", read_past_end, ".nextDouble("},
    {"NoSuchElementException", "There is nothing left to take."},
    {"EmptyStackException", "The stack is empty."},
    {"IllegalStateException: Scanner closed", "The Scanner is used after close()."},
    {"NumberFormatException: For input string: \"\"",
     "The text is empty. After nextInt(), nextLine() first gives the empty rest of that line.", "nextLine"},
    {"NumberFormatException: For input string: \"\"", "The text to convert is empty."},
    {"NumberFormatException: For input string: \"{} {}\"",
     "The text holds a space. Split it, and convert each word."},
    {"NumberFormatException: {}null", read_past_end, "readLine"},
    {"NumberFormatException: For input string: \"{}\"", "{0} is not a number that fits this type."},
    {"NullPointerException: {}readLine()\" is null", read_past_end},
    {"NullPointerException: {}Map.get({}is null",
     "The key is not in the map, so get gave null; getOrDefault avoids that."},
    {"NullPointerException", "Something on this line is null: it was never given an object."},
    {"FileNotFoundException: {} (No such file", no_such_file},
    {"NoSuchFileException: {}", no_such_file},
    {"NegativeArraySizeException: {}", "An array of size {0} is asked for."},
    {"ConcurrentModificationException",
     "The loop changes the collection that it runs over; use removeIf or a copy."},
    {"IllegalFormatConversionException: {} != java.lang.{}", "%{0} cannot print a value of type {1}."},
    {"UnsupportedOperationException", "This collection cannot be changed; copy it into a new ArrayList.",
     ".add("},
    {"cannot be cast to class java.lang.Comparable",
     "These objects have no order: implement Comparable, or pass a Comparator."},
};

constexpr Rewording node_exceptions[] = {
    {"Cannot read properties of undefined (reading '{}')",
     "The value that {0} is asked of is undefined. Is an index past the end, or a name or key misspelt?"},
    {"Cannot read properties of null (reading '{}')", "The value that {0} is asked of is null."},
    {"Cannot set properties of undefined", "The value that is assigned into is undefined; create it first."},
    {"ReferenceError: Cannot access '{}' before initialization",
     "{0} is used above the line that declares it."},
    {"ReferenceError: require is not defined",
     "This file is a module, which uses import in place of require."},
    {"ReferenceError: {} is not defined",
     "Nothing called {0} exists here. Check its spelling and its scope."},
    {"Assignment to constant variable", "A const cannot be changed; declare it with let."},
    {"Cannot mix BigInt and other types", "A BigInt computes only with a BigInt; write 1n, or BigInt(x)."},
    {"TypeError: {} is not a function", "{0} is called, but it is no function. Check its spelling."},
    {"ENOENT: no such file or directory, open '{}'", no_such_file},
};

/// How one runtime's uncaught errors are read and explained.
struct Runtime {
  std::optional<Trace> (*read_trace)(std::string_view, const StudentCode&);
  std::span<const Rewording> wordings;
};

const std::map<Family, Runtime> runtimes{{Family::Python, {python_trace, python_exceptions}},
                                         {Family::Java, {java_trace, java_exceptions}},
                                         {Family::JavaScript, {node_trace, node_exceptions}}};

bool is_set_at_top_level(std::string_view name, const StudentCode& code) {
  return std::ranges::any_of(code.code_lines(), [&](const CodeLine& line) {
    const std::size_t equals = line.code.find('=');
    return line.always_runs && equals != std::string::npos && line.code.find('(') > equals &&
           find_word(line.code, name) < equals;
  });
}

/// Advice that is given only where the code shows that it fits.
std::optional<std::string> fitted_python_words(const Trace& trace, const StudentCode& code) {
  const std::string_view line = trim(code.line_at(trace.frames[0]));
  if (const auto unbound = match(trace.exception, "UnboundLocalError: {}variable '{}'")) {
    const std::string name(unbound->back());
    if (!is_set_at_top_level(name, code)) return name + " has no value yet: no line that sets it has run.";
    return name +
           " is assigned in this function, which makes it local, and it has no value yet. To use the "
           "outer one, declare it global.";
  }
  if (!has_text(trace.exception, "'int' object is not iterable")) return std::nullopt;
  const auto is_simple = [](std::string_view value) {
    return value.find_first_of("([,") == std::string::npos;
  };
  const auto loop = line.starts_with("for ") ? match(line, " in {}:") : std::nullopt;
  if (loop && (is_simple(loop->front()) || loop->front().starts_with("len("))) {
    return "A loop cannot run over a number. To count, loop over range(n).";
  }
  const auto added = match(line, "+={}");
  if (added && is_simple(added->front())) return "+= on a list takes several items. To add one, use append.";
  return std::nullopt;
}

}  // namespace

Hint exception_hint(std::string_view errors, Cause cause, const StudentCode& code) {
  if (code.family() == Family::Pascal) {
    const auto words = pascal_error_words(errors);
    return words ? Hint{{code.finding(*words, {})}} : Hint();
  }
  const bool python = code.family() == Family::Python;
  const auto runtime = runtimes.find(code.family());
  if (runtime == runtimes.end()) return {};
  if (code.family() == Family::Java && match_line(errors, "Error: Main method ")) {
    return conclusive_hint("Java starts at a method declared as: public static void main(String[] args)", {},
                           code);
  }
  const auto trace = runtime->second.read_trace(errors, code);
  if (!trace || trace->frames.empty()) return {};
  if (cause == Cause::StackOverflow) return {{recursion_finding(trace->frames, code)}, "", true};
  if (trace->exception.empty()) return {};

  constexpr std::size_t longest_exception = 300;
  std::string text = shorten(trace->exception, longest_exception);
  for (const std::string_view package : {"java.lang.", "java.util.", "java.io."}) {
    if (text.starts_with(package)) text.erase(0, package.size());
  }
  auto words = python ? fitted_python_words(*trace, code) : std::nullopt;
  if (!words) {
    words = in_plain_words(runtime->second.wordings, trace->exception, code.line_at(trace->frames[0]));
  }
  if (words) text += '\n' + *words;
  const bool names_a_file = words && words->starts_with("There is no file");
  return {trace_findings(text, trace->frames, code), names_a_file ? *words : "", true};
}

}  // namespace judge
