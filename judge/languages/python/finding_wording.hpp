#pragma once

#include "diagnosis/rewording.hpp"
#include "diagnosis/wording.hpp"

// What diagnosis says of Python. In a table, the first row that matches wins.

namespace judge::python::advice {

constexpr Rewording compile_errors[] = {
    {"Missing parentheses in call to 'print'",
     {"print-statement", "This is Python 3, where print is a function: print(...)."}},
    {"TabError", {"mixed-indentation", "Tabs and spaces are mixed in the indentation; use only spaces."}},
    {"expected an indented block",
     {"missing-indentation", "The lines after a colon must be indented further than that line."}},
    {"IndentationError: un",
     {"uneven-indentation", "The lines of one block must all start in the same column."}},
    {"SyntaxError", {"else-if", "Python writes elif, not else if."}, "else if "},
    {"SyntaxError: invalid syntax", {"foreign-operator", "Python writes and, not &&."}, " && "},
    {"SyntaxError: invalid syntax", {"foreign-operator", "Python writes or, not ||."}, " || "},
    {"SyntaxError: invalid syntax", {"foreign-operator", "Python has no ++; write += 1."}, "++"},
    {"expected ':'", {"else-with-condition", "else takes no condition; write elif."}, "else {}:"},
    {"expected ':'",
     {"missing-colon", "A line that starts with if, else, for, while or def ends with a colon."}},
    {"Maybe you meant '==' ", {"assignment-as-comparison", "= assigns; a comparison is written ==."}, "if "},
    {"Maybe you meant '==' ",
     {"assignment-as-comparison", "= assigns; a comparison is written ==."},
     "while "},
    {"cannot assign to",
     {"not-assignable", "The left side of = must be a variable or an item. To compare, write ==."}},
    {"'{bracket}' was never closed",
     {"unclosed-bracket", "The {bracket} at the mark has no partner to close it."}},
    {"unmatched '{bracket}'", {"extra-bracket", "This {bracket} closes nothing."}},
    {"does not match opening parenthesis",
     {"mismatched-brackets", "The brackets on this line do not pair up."}},
    {"unterminated string literal", finding::unclosed_quote},
    {"'return' outside function",
     {"return-outside-function", "This return is in no function; check its indentation."}},
    {"'break' outside loop", {"jump-outside-loop", "This break is in no loop; check its indentation."}},
    {"invalid decimal literal",
     {"name-starts-with-digit", "A name cannot start with a digit, and a product needs a *, as in 2 * x."}},
    {"SyntaxError: invalid syntax",
     {"reversed-comparison", "Python writes <= and >=, with the = last."},
     "=<"},
    {"SyntaxError: invalid syntax",
     {"reversed-comparison", "Python writes <= and >=, with the = last."},
     "=>"},
};

constexpr Wording still_text{"text-as-number",
                             "Text is used as a number. It stays text until int() or float() converts it."};
constexpr Wording unchangeable_tuple{"tuple-changed",
                                     "A tuple cannot be changed; list(...) makes a list of it."};
constexpr Wording shadowed_builtin{
    "not-a-function",
    "This calls a value that is no function. Is there a variable with a function's name, or a missing *?"};

constexpr Rewording exceptions[] = {
    {"EOFError", finding::read_past_end},
    {"FileNotFoundError: {}directory: '{file}'", finding::no_such_file},
    {"invalid literal for int() with base 10: ''",
     {"empty-number-text", "The text is empty: a blank line, or the end of the input."}},
    {"invalid literal for int() with base 10: '\\n'",
     {"empty-number-text", "The line that was read is blank."}},
    {"invalid literal for int() with base 10: '{} {}'",
     {"several-numbers-in-text",
      "int() takes one number, but this text holds several words. Split it first, as in map(int, "
      "input().split())."}},
    {"invalid literal for int() with base 10: '{}.{}'",
     {"real-as-integer", "int() takes a whole number; use float() for this one."}},
    {"not enough values to unpack (expected {names}, got {values})",
     {"too-few-values", "There are {names} names to fill, but the values number {values}."}},
    {"too many values to unpack (expected {names})",
     {"too-many-values", "There are more values than the {names} names to fill."}},
    {"list assignment index out of range",
     {"assigned-past-end", "Assigning does not make a list longer; append does."}},
    {"IndexError: {}index out of range",
     {"index-out-of-range",
      "The index is past the end, or before the start. With n items, indices run from 0 to n - 1."}},
    {"IndexError: pop from", {"empty-container", "There is nothing left to take out."}},
    {"KeyError: {key}", {"missing-key", "The key {key} is not there. Test for it with `in` first."}},
    {"ZeroDivisionError", finding::zero_divisor},
    {"NameError: name 'raw_input'", {"old-name", "This is Python 3, where raw_input is called input."}},
    {"NameError: name 'xrange'", {"old-name", "This is Python 3, where xrange is called range."}},
    {"NameError: name '{name}' is not defined",
     {"undeclared-name",
      "Nothing called {name} exists at this point. Check its spelling, and that it is set or imported "
      "before."}},
    {"can only concatenate {} (not \"NoneType\")", {"null-value", "The value to the right of + is None."}},
    {"can only concatenate {} (not \"{}\") to tuple",
     {"item-joined-to-sequence", "+ joins a tuple only to a tuple. One item is written (x,)."}},
    {"can only concatenate {} (not \"{}\") to list",
     {"item-joined-to-sequence", "+ joins a list only to a list. One item is written [x]."}},
    {"'tuple' object has no attribute 'append'", unchangeable_tuple},
    {"'tuple' object has no attribute 'insert'", unchangeable_tuple},
    {"'tuple' object has no attribute 'sort'", unchangeable_tuple},
    {"'tuple' object does not support item assignment", unchangeable_tuple},
    {"list.remove(x): x not in list", {"missing-item", "The value to remove is not in the list."}},
    {"() arg is an empty sequence", {"empty-container", "There are no items to choose from."}},
    {"() iterable argument is empty", {"empty-container", "There are no items to choose from."}},
    {"required positional argument",
     {"too-few-arguments", "The call gives fewer values than the function has parameters."}},
    {"'int' object is not subscriptable", {"not-indexable", "[] is used on a number, which has no items."}},
    {"can only concatenate str (not \"{type}\")",
     {"text-joined-to-value", "+ cannot join text and a value of type {type}. Convert one of them first."}},
    {"can't multiply sequence by non-int of type 'str'", still_text},
    {"unsupported operand type(s) for {}'int' and 'str'", still_text},
    {"unsupported operand type(s) for {}'float' and 'str'", still_text},
    {"unsupported operand type(s) for {}'str' and 'int'", still_text},
    {"unsupported operand type(s) for {}'str' and 'float'", still_text},
    {"unsupported operand type(s) for {}'str' and 'str'", still_text},
    {"not all arguments converted during string formatting",
     {"text-as-number", "The left side of % is text, so % formats instead of dividing."}},
    {"not supported between instances of 'str' and 'int'", still_text},
    {"not supported between instances of 'int' and 'str'", still_text},
    {"'str' object cannot be interpreted as an integer", still_text},
    {"'float' object cannot be interpreted as an integer",
     {"real-as-integer", "A whole number is needed. / always gives a float; // does not."}},
    {"indices must be integers{}not float",
     {"index-type", "An index must be a whole number. / always gives a float; // does not."}},
    {"indices must be integers{}not {type}",
     {"index-type", "An index must be a whole number, and this one's type is {type}."}},
    {"'NoneType'", {"null-value", "The value is None."}},
    {"'map' object is not subscriptable", {"map-as-list", "map() gives no list; write list(map(...))."}},
    {"object of type 'map' has no len()", {"map-as-list", "map() gives no list; write list(map(...))."}},
    {"'str' object does not support item assignment",
     {"string-changed", "A string cannot be changed; make a list of it first."}},
    {"'int' object is not iterable", {"number-as-sequence", "A number is used where a sequence is needed."}},
    {"'int' object is not callable", shadowed_builtin},
    {"'list' object is not callable",
     {"not-a-function", "A list is called like a function. Index it with [], and name no variable `list`."}},
    {"'builtin_function_or_method' object is not subscriptable",
     {"not-indexable", "A function is called with (), not with []."}},
    {"'builtin_function_or_method' object",
     {"function-not-called", "A function is used without being called; () is missing after its name."}},
    {"ModuleNotFoundError: No module named '{module}'",
     {"missing-module", "{module} is neither installed here nor among the files handed in."}},
    {"changed size during iteration",
     {"changed-while-iterating", "The loop changes what it runs over; loop over a copy."}},
    {"Exceeds the limit ({}) for integer string",
     {"integer-too-long", "Lift Python's limit with sys.set_int_max_str_digits(0)."}},
};

// Advice that is given only where the code shows that it fits.
constexpr Wording never_set{"unset-variable", "{name} has no value yet: no line that sets it has run."};
constexpr Wording global_not_declared{"global-not-declared",
                                      "{name} is assigned in this function, which makes it local, and it has "
                                      "no value yet. To use the outer one, declare it global."};
constexpr Wording loop_over_number{"loop-over-number",
                                   "A loop cannot run over a number. To count, loop over range(n)."};
constexpr Wording item_added_to_list{"item-joined-to-sequence",
                                     "+= on a list takes several items. To add one, use append."};
constexpr std::string_view with_recursion_limit =
    "{message} If it does, raise Python's limit of 1000 calls with sys.setrecursionlimit.";
constexpr Wording main_never_called{"main-never-called",
                                    "The program printed nothing: main is defined, but never called."};

constexpr Wording outputs[] = {
    {finding::printed_container.kind,
     "The values are right, but printed with brackets and commas. print(*values) prints them bare."},
    {finding::wrapped_around.kind, ""},
    {finding::written_as_real.kind,
     "The value is right, but is written as a real number: {got} instead of {expected}. In Python, / always "
     "gives a float, and // does not."},
    {finding::lost_fraction.kind,
     "Only the fraction is missing: {got} instead of {expected}. Both // and int() drop a fraction."},
};

/// The reports of `probes/tracer.py`.
constexpr Rewording traced[] = {
    {"sequence-dropped\t{function}",
     {"result-discarded",
      "{function}() gives a new sequence and leaves the old one as it was. This line throws the new one "
      "away."}},
    {"string-dropped\t{function}",
     {"result-discarded", "{function}() leaves the string as it was. This line throws its result away."}},
    {"none-returned\t{function}",
     {"result-is-none", "{function}() changes the list itself and gives None, which this line returns."}},
    {"none-stored\t{function}",
     {"result-is-none", "{function}() changes the list itself and gives None, which this line stores."}},
    {"no-return\t{function}",
     {"missing-return",
      "{function}() gave None: it came to its end, below this line, and no return had run."}},
    {"wrong-item\t{name}\t{returning_line}\t{index}\t{item}",
     {"returning-line",
      "Line {returning_line} returned {name}. Its first wrong item, {item} at index {index}, was there after "
      "this line. The cause may be on another line."}},
    {"last-change\t{name}\t{returning_line}",
     {"returning-line",
      "This line was the last to change {name}, which line {returning_line} returned. The cause may be on "
      "another line."}},
    {"wrong-return",
     {"returning-line", "This line returned the wrong value. The cause may be on another line."}},
};

}  // namespace judge::python::advice
