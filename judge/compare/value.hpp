#pragma once

#include <string>
#include <string_view>
#include <vector>

// The value of a call, read from text. One grammar takes what the common languages print:
//   1.5  nan  true  None  'a'  "a"  word  [1, 2]  (1, 2)  {1, 2}  set()  {a: 1}  {a=1}  Point(x=1)
// A driver puts the print of any other object between backticks, with the escapes of a string.

namespace judge {

struct Value {
  enum class Kind { Word, Text, Number, Truth, Nothing, List, Tuple, Set, Map, Record };

  Kind kind = Kind::Word;
  bool is_array = false;     ///< A numerical library computed its numbers, so their last bits are chance.
  std::string_view source;   ///< Its part of the text that was read.
  std::string text;          ///< Without quotes and escapes. Of a record, the name of its type.
  std::vector<Value> items;  ///< In a map or a record, each is a tuple of a key and a value.

  bool has_items() const { return kind >= Kind::List; }
};

/// Any text that is no value of the grammar, or is too large or too deep, is one word. The text must outlive
/// the value.
Value read_value(std::string_view text);

}  // namespace judge
