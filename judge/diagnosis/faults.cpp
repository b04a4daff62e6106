#include "diagnosis/faults.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>

#include "base/text.hpp"
#include "diagnosis/rewording.hpp"

namespace judge {
namespace {

constexpr std::string_view null_pointer = "A null pointer is used: it points to nothing.";
constexpr std::string_view wild_pointer = "A pointer or an index leads outside the program's memory.";
constexpr std::string_view scanf_without_address =
    "scanf needs an address to store into. Is & missing before a variable?";
constexpr std::string_view stale_iterator =
    "This iterator is no longer valid: its element was erased, or the container has grown since.";
constexpr std::string_view absurd_size = "A size is negative or far too large.";

// The first match wins, so the library's messages are listed before the abort that follows them.
constexpr Rewording fault_wordings[] = {
    {"runtime error: index {} out of bounds for type '{}[*]", "Index {0} is outside this array."},
    {"runtime error: index {} out of bounds for type '{}[{}]", "Index {0} of an array of {2}."},
    {"signed integer overflow: {} cannot be represented in type 'int'",
     "Overflow: {0} does not fit in an int, which ends at 2147483647. Compute in long long."},
    {"signed integer overflow: {} cannot be represented in type '{}'",
     "Overflow: {0} does not fit in a {1}."},
    {"runtime error: negation of {} cannot be represented", "Overflow: {0} has no opposite in this type."},
    {"nan is outside the range of representable values of type '{}'",
     "This value is not a number, as after 0.0 / 0 or sqrt(-1), so it cannot become {0}."},
    {"runtime error: {} is outside the range of representable values of type '{}'",
     "The real number {0} is converted to {1}, which cannot hold it."},
    {"runtime error: division by zero", "Division by zero."},
    {"runtime error: division of {} cannot be represented",
     "Overflow: the division of {0} does not fit its type."},
    {"shift exponent {} is too large for {}-bit",
     "A value of {1} bits is shifted by {0}. For 64 bits, write 1LL << n."},
    {"shift exponent {} is negative", "A value is shifted by {0}, which is negative."},
    {"execution reached the end of a value-returning function",
     "This function reaches its end without returning a value."},
    {"runtime error: {}null pointer", null_pointer},
    {"runtime error: load of value {}, which is not a valid value for type 'bool'",
     "This bool holds {0}, neither true nor false: it was never given a value, or was overwritten."},

    {"attempt to subscript container with out-of-bounds index {}, but container only holds 0 ",
     "Index {0} of an empty container. Give it a size first, or add to it with push_back."},
    {"attempt to subscript container with out-of-bounds index {}, but container only holds {} ",
     "Index {0} of a container of {1}."},
    {"attempt to access an element in an empty container", "The container is empty."},
    {"attempt to {} a past-the-end iterator", "This iterator is end(), which stands for no element."},
    {"attempt to {} singular iterator", stale_iterator},
    {"attempt to decrement a dereferenceable (start-of-sequence)",
     "This iterator is begin(), and nothing comes before it."},
    {"attempt to advance a {} iterator {} steps",
     "An iterator is moved by {1}, which takes it outside its container."},
    {"comparison doesn't meet irreflexive requirements",
     "The comparison must be false for equal values: use < or >, not <= or >=."},
    {"elements in iterator range {} are not partitioned",
     "A binary search needs a sorted range, and this one is not."},
    {"Assertion '!{}empty()' failed", "The container is empty."},
    {"basic_string{}Assertion '__pos <", "The index is past the end of the string."},
    {"Assertion '__n < {}size()' failed", "The index is outside the container."},
    {"Assertion `{}' failed", "The assertion {0} does not hold."},

    {"what():  {}::_M_range_check: __n (which is {}) >= this->size() (which is {})",
     "Index {1} of a container of {2}."},
    {"what():  basic_string::{}(which is {}) {}(which is {})", "Position {1} of a string of {3} characters."},
    {"what():  {}map::at", "The key is not in the map."},
    {"what():  sto{}", "sto{0} was given text that is not a number, or one too large for it."},
    {"instance of 'std::length_error'", absurd_size},
    {"instance of 'std::bad_array_new_length'", absurd_size},
    {"terminate called after throwing an instance of '{}'",
     "An exception of type {0} is thrown, and nothing catches it."},

    {"AddressSanitizer: requested allocation size", absurd_size},
    {"AddressSanitizer: negative-size-param", absurd_size},
    {"AddressSanitizer: heap-use-after-free",
     "This memory is used after it was freed, or after its container moved it."},
    {"AddressSanitizer: attempting double-free", "This memory is freed a second time."},
    {"AddressSanitizer: attempting free on address",
     "This frees memory that did not come from new or malloc."},
    {"AddressSanitizer: stack-use-after-", "A pointer or reference is used after its variable has gone."},
    {"AddressSanitizer: {}-param-overlap", "The source and the target of {0} overlap."},
    {"'{}' (line {}) <== Memory access at offset {}underflows", "This goes before the start of {0}."},
    {"'{}' (line {}) <== Memory access", "This goes past the end of {0}, which is declared on line {1}."},
    {"global variable '*.LC", "This goes past the end of a string literal."},
    {"is located {} global variable '{}' defined in {} of size {}",
     "This goes outside {1}, which holds {3} bytes."},
    {"bytes to the left of {}-byte region", "This goes before the start of a block of {0} bytes."},
    {"bytes before {}-byte region", "This goes before the start of a block of {0} bytes."},
    {"bytes to the right of {}-byte region", "This goes past the end of a block of {0} bytes."},
    {"bytes after {}-byte region", "This goes past the end of a block of {0} bytes."},
    {"bytes inside of {}-byte region", "This goes past the end of a block of {0} bytes."},
    {"AddressSanitizer: {}-buffer-", "This goes outside an array."},
    {"AddressSanitizer: SEGV", wild_pointer, "scanf{}&"},
    {"AddressSanitizer: SEGV", scanf_without_address, "scanf"},
    {"Hint: address points to the zero page", null_pointer},
    {"AddressSanitizer: SEGV", wild_pointer},
    {"AddressSanitizer: FPE", "Division by zero."},
    {"AddressSanitizer: ABRT", "The program stops itself here.", "abort"},
};

/// The first stack of a report is where it happened; later ones tell where memory was allocated or freed.
std::vector<CodePlace> first_stack(std::string_view errors, const StudentCode& code) {
  std::vector<CodePlace> frames;
  bool begun = false;
  for (const auto line : split_lines(errors)) {
    const auto frame = line.starts_with("frame ") ? match(line, "frame {} at {}") : std::nullopt;
    if (!frame) continue;
    if (frame->front() == "0" && begun) break;
    begun = true;
    const auto place = parse_place(frame->back());
    if (place && code.owns(*place)) frames.push_back(*place);
  }
  return frames;
}

/// The library's debug mode breaks its message into lines.
std::string with_whole_sentences(std::string_view errors) {
  std::string text = replace_all(errors, " \n", " ");
  // A negative index arrives as a huge unsigned one.
  return replace_all(text, "18446744073709551615", "-1");
}

/// Memory that was never written is filled with 0xFE or 0xBE, which read as large negative numbers.
bool may_come_from_filler(std::string_view errors, std::string_view cause) {
  if (cause == wild_pointer || cause == absurd_size || cause.starts_with("This bool")) return true;
  constexpr long long large = 1'000'000;
  for (const auto word : split_words(cause)) {
    if (parse_number<long long>(word).value_or(0) < -large) return true;
  }
  return has_text(errors, "fefefefe") || has_text(errors, "bebebebe");
}

std::vector<CodePlace> own_frames(pugi::xml_node stack, const StudentCode& code) {
  std::vector<CodePlace> frames;
  for (const auto frame : stack.children("frame")) {
    const CodePlace place{fs::path(frame.child_value("dir")) / frame.child_value("file"),
                          frame.child("line").text().as_int()};
    if (code.owns(place)) frames.push_back(place);
  }
  return frames;
}

}  // namespace

std::optional<Fault> sanitizer_fault(std::string_view errors, const StudentCode& code) {
  Fault fault{.frames = first_stack(errors, code)};
  if (const auto exact = match_line(errors, "{}: runtime error: ")) {
    const auto place = parse_place(exact->front());
    if (place && code.owns(*place) && (fault.frames.empty() || fault.frames[0].line == place->line)) {
      fault.frames.insert(fault.frames.begin(), *place);
    }
  }
  if (fault.frames.empty()) return std::nullopt;
  if (has_text(errors, "AddressSanitizer: stack-overflow")) {
    fault.kind = Fault::Kind::StackOverflow;
    return fault;
  }
  const std::string text = with_whole_sentences(errors);
  auto cause = in_plain_words(fault_wordings, text, code.line_at(fault.frames[0]));
  for (const std::string_view pattern : {"runtime error: {}", "Error: {}."}) {
    if (const auto raw = cause ? std::nullopt : match_line(text, pattern)) {
      cause = fmt::format("Undefined behaviour: {}.", shorten(raw->front(), 200));
    }
  }
  if (!cause) return std::nullopt;
  fault.cause = *cause;
  if (const auto index = match(*cause, "Index {} of {} of {}."); index && index->front() == index->back()) {
    const auto size = parse_number<long long>(index->back()).value_or(0);
    if (size > 0) fault.cause += fmt::format(" Indices start at 0, so the last one is {}.", size - 1);
  }
  if (may_come_from_filler(errors, *cause)) fault.kind = Fault::Kind::MaybeUnset;
  return fault;
}

std::optional<Fault> valgrind_fault(std::string_view errors, const StudentCode& code) {
  constexpr std::string_view closing = "</error>";
  const std::size_t start = errors.find("<error>");
  const std::size_t end = errors.find(closing, start);
  pugi::xml_document document;
  if (end == std::string_view::npos || !document.load_buffer(&errors[start], end + closing.size() - start)) {
    return std::nullopt;
  }
  const pugi::xml_node error = document.child("error");
  if (!has_text(to_lower(error.child_value("what")), "uninitialised")) return std::nullopt;
  Fault fault{"A value used here comes from a variable that was never given one.",
              own_frames(error.child("stack"), code)};
  if (fault.frames.empty()) return std::nullopt;
  const auto origins = own_frames(error.child("stack").next_sibling("stack"), code);
  if (origins.empty()) return fault;
  if (has_text(error.child_value("auxwhat"), "heap")) {
    fault.cause =
        fmt::format("A value used here comes from memory that was allocated on line {} and never filled.",
                    origins[0].line);
  } else {
    fault.kind = Fault::Kind::UnsetLocal;
    fault.cause += fmt::format(" It belongs to the function that starts on line {}.", origins[0].line);
  }
  return fault;
}

}  // namespace judge
