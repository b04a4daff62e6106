#include "kinds/memory_reports.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>

#include "base/match.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "kinds/wording.hpp"
#include "source/compiler_messages.hpp"
#include "source/file_names.hpp"

namespace judge {
namespace {

/// The innermost frame that is the submission's own; an empty node if none is.
pugi::xml_node own_frame(pugi::xml_node stack) {
  return stack.find_child([](pugi::xml_node frame) {
    return has_text(frame.child_value("obj"), "/program/") && frame.child("line") &&
           !std::string_view(frame.child_value("dir")).starts_with("/usr/");
  });
}

/// ` at file:line`, or empty.
std::string at_own_line(pugi::xml_node stack) {
  const pugi::xml_node frame = own_frame(stack);
  return frame ? escape_line(fmt::format(" at {}:{}", frame.child_value("file"), frame.child_value("line")))
               : "";
}

bool passes_through(pugi::xml_node stack, std::string_view function) {
  return std::ranges::any_of(stack.children("frame"), [&](pugi::xml_node frame) {
    return has_text(frame.child_value("fn"), function);
  });
}

/// Before version 3.23, valgrind writes only a stack for a descriptor that is left open, outside any error.
bool is_open_file(pugi::xml_node entry) {
  const std::string_view kind = entry.child_value("kind");
  return entry.name() == std::string_view("stack") || kind == "FdNotClosed" ||
         (kind.starts_with("Leak") && passes_through(entry.child("stack"), "fopen"));
}

pugi::xml_node stack_of(pugi::xml_node entry) { return entry.child("stack") ? entry.child("stack") : entry; }

/// Whether an entry of a report is a fault. What the library keeps for itself is none.
bool is_memory_fault(pugi::xml_node entry, bool is_strict) {
  const std::string_view kind = entry.child_value("kind");
  if (kind == "Leak_DefinitelyLost") return true;
  if (is_open_file(entry) || kind.starts_with("Leak")) {
    return is_strict && own_frame(stack_of(entry)) && !passes_through(stack_of(entry), "sync_with_stdio");
  }
  return entry.name() == std::string_view("error") && !kind.starts_with("Fd");
}

Message memory_error_in(pugi::xml_node error) {
  const std::string kind = error.child_value("kind");
  const MessageValue place("place", at_own_line(stack_of(error)));
  if (is_open_file(error)) return {cause::open_file, {place}};
  if (kind.starts_with("Leak")) {
    const auto size = error.child("xwhat").child("leakedbytes").text().as_ullong();
    return {cause::memory_leak, {place, {"size", plural(size, "byte")}}};
  }
  if (kind == "InvalidRead" || kind == "InvalidWrite") {
    const std::string_view address = error.child_value("auxwhat");
    const std::string other_place = at_own_line(error.child("stack").next_sibling("stack"));
    const bool was_freed = has_text(address, " free'd") && has_text(address, " inside ");
    return {was_freed             ? cause::freed_memory
            : other_place.empty() ? cause::foreign_memory
                                  : cause::outside_block,
            {place, {"access", kind == "InvalidRead" ? "reads" : "writes"}, {"other_place", other_place}}};
  }
  if (kind == "InvalidFree") return {cause::invalid_free, {place}};
  if (kind == "MismatchedFree") return {cause::mismatched_free, {place}};
  if (kind.starts_with("Uninit")) return {cause::unset_value, {place}};
  return {cause::other_memory_error,
          {place, {"error", escape_line(shorten(to_lower(error.child_value("what")), 200))}}};
}

Message describe_memory_error(pugi::xml_node error) {
  Message message = memory_error_in(error);
  if (const pugi::xml_node frame = own_frame(stack_of(error))) {
    for (const char* name : {"file", "line"}) {
      message.values.emplace_back(name, escape_line(frame.child_value(name)));
    }
  }
  return message;
}

/// The innermost frame of the submission's own in a sanitizer's report.
std::optional<CodePlace> own_place(std::string_view report) {
  for (const auto line : split_lines(report)) {
    const std::size_t end = line.find(" in /");
    if (!line.starts_with("frame ") || end == std::string_view::npos) continue;
    auto place = parse_place(line.substr(0, end).substr(line.find(' ') + 1));
    if (place && place->line > 0 && !place->path.starts_with("/usr/") &&
        has_text(line.substr(end), "/program/")) {
      return place;
    }
  }
  return std::nullopt;
}

/// `the array NAME`, as far as the report knows it.
std::string overrun_array(std::string_view report) {
  for (const std::string_view pattern : {"global variable '{}'", ") '{}' (line {}) <== "}) {
    const auto found = match_line(report, pattern);
    // A string literal has a made-up name.
    if (found && !found->front().starts_with('*')) {
      return "the array " + escape_line(shorten(found->front(), 60));
    }
  }
  return "an array";
}

}  // namespace

Message fault_in_valgrind_reports(const std::vector<std::string_view>& reports, bool is_strict) {
  // The report of a process that was stopped, as at the end of a dialogue, is cut short, but its errors
  // count.
  std::vector<pugi::xml_document> documents(reports.size());
  std::vector<std::string_view> processes;
  for (std::size_t index = 0; index < reports.size(); ++index) {
    documents[index].load_buffer(reports[index].data(), reports[index].size());
    processes.emplace_back(documents[index].document_element().child_value("pid"));
  }
  for (const auto& document : documents) {
    const pugi::xml_node root = document.document_element();
    // A child inherits blocks and files that are its parent's to release.
    const bool is_child = contains(processes, root.child_value("ppid"));
    const auto is_fault = [&](pugi::xml_node entry) {
      return is_memory_fault(entry, is_strict && !is_child);
    };
    if (const pugi::xml_node fault = root.find_child(is_fault)) return describe_memory_error(fault);
  }
  return {};
}

Message fault_in_sanitizer_report(std::string_view report) {
  const auto heading = match_line(report, "ERROR: AddressSanitizer: {} ");
  const std::string kind(heading ? heading->front() : "");
  // The check of an index ends in a trap. The sanitizer's larger frames may overflow a stack that is large
  // enough.
  const bool is_bad_index = kind == "ILL" || kind == "TRAP";
  const bool is_overrun = has_text(kind, "-buffer-");
  if (!is_bad_index && !is_overrun && !has_text(kind, "-use-after-")) return {};
  std::vector<MessageValue> values{{"access", has_text(report, "\nWRITE of size") ? "writes" : "reads"},
                                   {"array", overrun_array(report)}};
  const auto place = own_place(report);
  const std::string file = place ? escape_line(base_name(place->path)) : "";
  values.emplace_back("place", place ? fmt::format(" at {}:{}", file, place->line) : "");
  if (place) values.insert(values.end(), {{"file", file}, {"line", place->line}});
  return {is_bad_index ? cause::index_outside_array
          : is_overrun ? cause::outside_array
                       : cause::ended_memory,
          values};
}

}  // namespace judge
