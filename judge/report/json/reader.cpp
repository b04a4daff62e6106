#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "report/json/bytes.hpp"
#include "report/json/fields.hpp"
#include "report/json/results.hpp"

namespace judge {
namespace json_in {
namespace {

constexpr int deepest_nesting = 16;
constexpr double largest_number = 1e15;

/// Thrown with the cause alone; `parse_class_json` adds the file.
struct Malformed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Splits `message`, which `full_message` joined. The first release wrote no separate fields, so its staff
/// note is found by the words before it, and its hint stays a part of the message.
void split_message(auto& judged) {
  std::string& message = judged.message;
  const std::string added = full_message(" ", judged.hint, judged.staff_note).substr(1);
  if (message == full_message("", judged.hint, judged.staff_note)) message.clear();
  if (message.ends_with(added)) message.resize(message.size() - added.size());
  constexpr std::string_view marker = "\nFor staff: ";
  if (const auto at = message.find(marker); at != std::string::npos && judged.staff_note.empty()) {
    judged.staff_note = message.substr(at + marker.size());
    message.resize(at);
  }
}

/// The first release did not write a test's group. It named a test `group/name`, where the group's name may
/// hold slashes, and put the other tests on the lines `samples` and `tests`.
std::string group_by_name(const Result& result, const TestResult& test) {
  std::string found;
  for (const auto& line : result.groups) {
    if (test.name.starts_with(line.name + '/') && line.name.size() > found.size()) found = line.name;
  }
  if (!found.empty()) return found;
  const auto has_line = [&](const char* name) {
    return std::ranges::count(result.groups, name, &GroupResult::name) > 0;
  };
  const bool looks_like_sample = !test.hidden && test.name.starts_with("sample");
  return has_line("samples") && (looks_like_sample || !has_line("tests")) ? "samples" : "tests";
}

/// Reads a value from `json`, which the file holds under `name`.
struct Reader {
  const Json& json;
  const char* name = "";

  void field(const char* key, auto& value) const {
    if (const auto found = json.find(key); found != json.end()) Reader{*found, key}.read(value);
  }

  void required(const char* key, auto& value) const { Reader{json.at(key), key}.read(value); }
  void if_set(const char* key, auto& value) const { field(key, value); }
  void joined_message(auto& judged) const { field("message", judged.message); }
  void schema() const {}  // `parse_streaming` checks it.

  void required(const char* key, Verdict& verdict) const {
    const auto parsed = parse_verdict(json.value(key, ""));
    if (!parsed) throw Malformed("a verdict is missing or unknown");
    verdict = *parsed;
  }

  void kibibytes(const char* key, Bytes& size) const {
    field(key, size);
    size *= KiB;
  }

  /// Results that were stored without kinds hold only the texts of these messages.
  void texts_of(const char* key, std::vector<Message>& messages) const {
    std::vector<std::string> texts;
    if (messages.empty()) field(key, texts);
    for (auto& text : texts) messages.emplace_back().text = std::move(text);
  }

  void exact_bytes(SourceFile& file) const { file.content = bytes(); }

  void exact_bytes(Excerpt& part) const {
    part.text = bytes();
    if (part.mark) part.mark = std::min(*part.mark, part.text.size());
  }

  std::string bytes() const {
    if (!json.contains("base64")) return json.value("text", "");
    auto decoded = from_base64(json.value("base64", ""));
    if (!decoded) throw Malformed("a `base64` field is damaged");
    return std::move(*decoded);
  }

  /// `null` counts as `fallback`.
  double number(double fallback, double least, double most = largest_number) const {
    const double value = json.is_null() ? fallback : json.get<double>();
    if (value < least || value > most) throw Malformed(fmt::format("`{}` is out of range", name));
    return value;
  }

  void read(std::string& text) const { json.get_to(text); }
  void read(bool& flag) const { json.get_to(flag); }
  void read(Note::Level& level) const { level = json.get<bool>() ? Note::Level::Flag : Note::Level::Info; }
  void read(double& value) const { value = number(value, -largest_number); }
  void read(Duration& time) const { time = Duration(std::llround(number(0, 0, 1e9) * 1000)); }

  /// A size or a position is never below its default.
  template <std::integral Whole>
  void read(Whole& value) const {
    const auto least = static_cast<double>(value);
    const auto most = std::min(largest_number, static_cast<double>(std::numeric_limits<Whole>::max()));
    value = static_cast<Whole>(std::llround(number(least, least, most)));
  }

  void read(Cause& cause) const {
    const auto& names = json_fields::cause_names;
    const auto* found = std::ranges::find(names, json.get<std::string>());
    if (found != names.end()) cause = static_cast<Cause>(found - names.begin());
  }

  void read(std::shared_ptr<const Evidence>& shared) const {
    const auto evidence = std::make_shared<Evidence>();
    read(*evidence);
    shared = evidence;
  }

  template <class Value>
  void read(std::optional<Value>& value) const {
    if (!json.is_null()) read(value.emplace());
  }

  void read(std::vector<MessageValue>& values) const {
    for (const auto& [key, text] : json.get_ref<const Json::object_t&>()) {
      values.emplace_back(key, text.get<std::string>());
    }
  }

  template <class Item>
  void read(std::vector<Item>& items) const {
    items.reserve(json.size());
    for (const auto& item : json.get_ref<const Json::array_t&>()) Reader{item}.read(items.emplace_back());
  }

  template <class Record>
  void read(Record& record) const {
    if (!json.is_object()) {
      throw Malformed(fmt::format("it has a {} in place of an object", json.type_name()));
    }
    json_fields::fields(*this, record);
    if constexpr (requires { record.staff_note; }) split_message(record);
    if constexpr (std::same_as<Record, Result>) {
      for (auto& test : record.tests) {
        if (test.group.empty()) test.group = group_by_name(record, test);
      }
    }
  }
};

/// Converts each student as soon as it is parsed, to keep memory use low. Returns the rest of the file.
Json parse_streaming(std::string_view source, std::string_view file, std::vector<StudentResult>& students,
                     const OnStudentRead& on_student) {
  using Event = Json::parse_event_t;
  std::string key;
  return Json::parse(source, [&](int depth, Event event, Json& parsed) {
    if (depth > deepest_nesting) throw Malformed("it is nested too deeply");
    if (depth == 1 && event == Event::key) key = parsed;
    if (depth == 1 && event == Event::object_start) key.clear();  // Neither field of interest is an object.
    if (depth == 1 && event == Event::value && key == "schema" && parsed.get<double>() > results_schema) {
      throw NewerSchemaError(fmt::format("{} has schema {}, and this judge reads {}: use a newer judge", file,
                                         parsed.dump(), results_schema));
    }
    if (depth != 2 || event != Event::object_end || key != "students") return true;
    Reader{parsed}.read(students.emplace_back());
    if (on_student) on_student(students.back());
    return false;
  });
}

ClassResult whole_class(std::string_view source, std::string_view file, const OnStudentRead& on_student) {
  ClassResult result;
  const Json json = parse_streaming(source, file, result.students, on_student);
  if (!json.contains("schema") || !json.contains("students")) {
    throw Malformed("it lacks `schema` or `students`");
  }
  // Every student has been taken out of the list by now, so what is left in it is damage.
  if (json.at("students") != Json::array()) throw Malformed("`students` is not a list of students");
  const Reader reader{json};
  reader.read(result);
  reader.field("problems", result.problems);
  reader.field("ignored", result.ignored);
  reader.field("changes", result.changes);
  if (const auto& shard = result.shard) {
    if (shard->index > shard->count) throw Malformed("its shard number is out of range");
    result.class_digest = json.at("shard").value("class_digest", "");
  }
  for (const auto& graded : result.students) {
    if (graded.results.size() != result.problems.size()) {
      throw Malformed("a student lacks a problem's result");
    }
  }
  return result;
}

}  // namespace
}  // namespace json_in

std::optional<MarkEdit> parse_edit_json(std::string_view line) {
  try {
    const Json json = Json::parse(line);
    MarkEdit edit;
    json_in::Reader{json}.read(edit);
    return edit;
  } catch (const Json::exception&) {
    return std::nullopt;
  } catch (const json_in::Malformed&) {
    return std::nullopt;
  }
}

ClassResult parse_class_json(std::string_view text, std::string_view file, const OnStudentRead& on_student) {
  const auto refusal = [&](std::string_view cause) {
    return InputError(fmt::format("{} does not hold a class's results: {}", file, cause));
  };
  try {
    return json_in::whole_class(text, file, on_student);
  } catch (const Json::parse_error& error) {
    throw refusal(fmt::format("it is cut short or is not JSON (at byte {})", error.byte));
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw refusal(cause.substr(cause.find(' ') + 1));
  } catch (const json_in::Malformed& error) {
    throw refusal(error.what());
  }
}

}  // namespace judge
