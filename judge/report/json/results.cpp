#include "report/json/results.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/json/bytes.hpp"
#include "report/json/fields.hpp"

namespace judge {
namespace {

/// Writes a value into `json`. An object or a list that is there already is added to.
struct ResultsWriter {
  Json& json;
  bool with_sources = false;

  void field(const char* key, const auto& value) { ResultsWriter{json[key], with_sources}.write(value); }
  void required(const char* key, const auto& value) { field(key, value); }
  void kibibytes(const char* key, Bytes size) { field(key, size / KiB); }
  void schema() { field("schema", results_schema); }

  template <class Value>
  void if_set(const char* key, const Value& value) {
    if constexpr (requires { *value; }) {
      if (value) field(key, *value);
    } else if constexpr (requires { value.empty(); }) {
      if (!value.empty()) field(key, value);
    } else if (value != Value()) {
      field(key, value);
    }
  }

  /// `message` includes the hint and the staff note, because scripts for the first release read only this
  /// field.
  void joined_message(const auto& judged) { field("message", full_message(judged)); }

  void texts_of(const char* key, const std::vector<Message>& messages) {
    field(key, list_of(messages, &Message::text));
  }

  void exact_bytes(const Excerpt& part) {
    if (escape_controls(part.text) != part.text) field("base64", to_base64(part.text));
  }

  void exact_bytes(const SourceFile& file) {
    if (with_sources) field("base64", to_base64(file.content.view()));
  }

  void write(const std::string& text) { json = text; }
  void write(Verdict verdict) { json = verdict_code(verdict); }
  void write(Cause cause) { json = json_fields::cause_names.at(static_cast<std::size_t>(cause)); }
  void write(Note::Level level) { json = level == Note::Level::Flag; }
  void write(Duration time) { json = milliseconds(time); }

  /// `30`, not `30.0`.
  void write(double value) {
    const bool whole = std::trunc(value) == value && std::abs(value) < 1e15;
    json = whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
  }

  void write(const std::optional<double>& value) {
    if (value) write(*value);
  }

  void write(const std::vector<MessageValue>& values) {
    for (const auto& [name, text] : values) json[name] = text;
  }

  template <class Item>
  void write(const std::vector<Item>& items) {
    if (json.is_null()) json = Json::array();
    for (std::size_t i = 0; i < items.size(); ++i) ResultsWriter{json[i], with_sources}.write(items[i]);
  }

  template <class Value>
  void write(const Value& value) {
    if constexpr (std::integral<Value>) {
      json = value;
    } else {
      if (json.is_null()) json = Json::object();
      json.get_ref<Json::object_t&>().reserve(16);  // An object that grows copies all of its fields.
      json_fields::fields(*this, value);
    }
  }
};

Json json_of(const auto& value, bool with_sources = false) {
  Json json;
  ResultsWriter{json, with_sources}.write(value);
  return json;
}

}  // namespace

std::string result_json(const Result& result) { return json_document(json_of(result), 2); }

std::string edit_json(const MarkEdit& edit) { return json_document(json_of(edit)); }

std::string hand_in_json(std::optional<double> score, double max_score, const StudentResult& student) {
  Json json;
  ResultsWriter writer{json};
  writer.schema();
  writer.field("score", score);
  writer.field("max_score", max_score);
  writer.field("notes", student.notes);
  writer.field("results", student.results);
  writer.field("results", student.submissions);
  return json_document(json, 2);
}

TextInPieces class_json(const ClassResult& result) {
  return [&result](const TextSink& sink) {
    Json head = json_of(result);
    if (result.shard) head["shard"]["class_digest"] = result.class_digest;
    std::string start = json_text(std::move(head));
    start.pop_back();
    const auto list = [&](const std::string& key, const auto& items) {
      const auto line = [&](const auto& item) {
        return sink((&item == items.data() ? "\n" : ",\n") +
                    json_text(json_of(item, result.shard.has_value())));
      };
      return sink(",\n\"" + key + "\":[") && std::ranges::all_of(items, line) && sink("]");
    };
    return sink(start) && list("problems", result.problems) && list("students", result.students) &&
           list("ignored", result.ignored) && list("changes", result.changes) && sink("}\n");
  };
}

}  // namespace judge
