#include "languages/native/faults.hpp"

#include <pugixml.hpp>

#include "base/match.hpp"
#include "base/text.hpp"
#include "languages/native/finding_wording.hpp"

namespace judge::native {
namespace {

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
bool may_come_from_filler(std::string_view errors, const Message& cause) {
  if (cause.is(advice::wild_pointer) || cause.is(advice::absurd_size) || cause.is(advice::invalid_bool)) {
    return true;
  }
  constexpr long long large = 1'000'000;
  for (const auto& value : cause.values) {
    for (const auto word : split_words(value.text)) {
      if (parse_number<long long>(word).value_or(0) < -large) return true;
    }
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
  Message& cause = fault.cause = reworded(advice::faults, text, code.line_at(fault.frames[0]));
  for (const std::string_view pattern : {"runtime error: {}", "Error: {}."}) {
    if (const auto raw = cause ? std::nullopt : match_line(text, pattern)) {
      cause = {advice::other_fault, {{"report", shorten(raw->front(), 200)}}};
    }
  }
  if (!cause) return std::nullopt;
  const auto size = parse_number<long long>(cause.value("size")).value_or(0);
  if (size > 0 && cause.value("index") == cause.value("size")) {
    cause = cause.within(advice::with_last_index, {{"last_index", size - 1}});
  }
  if (may_come_from_filler(errors, cause)) fault.kind = Fault::Kind::MaybeUnset;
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
  Fault fault{advice::unset_value, own_frames(error.child("stack"), code)};
  if (fault.frames.empty()) return std::nullopt;
  const auto origins = own_frames(error.child("stack").next_sibling("stack"), code);
  if (origins.empty()) return fault;
  if (has_text(error.child_value("auxwhat"), "heap")) {
    fault.cause = {advice::unset_memory, {{"allocation_line", origins[0].line}}};
  } else {
    fault.kind = Fault::Kind::UnsetLocal;
    // Valgrind's line is only somewhere near the function's start.
    const std::string_view function =
        error.child("stack").next_sibling("stack").child("frame").child_value("fn");
    fault.cause =
        fault.cause.within(advice::with_owner, {{"function", function.substr(0, function.find('('))}});
  }
  return fault;
}

}  // namespace judge::native
