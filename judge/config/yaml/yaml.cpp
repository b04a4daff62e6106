#include "config/yaml/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/yaml/tree.hpp"

namespace judge {

Yaml::Yaml(std::shared_ptr<const std::string> file, std::shared_ptr<const YamlNode> node, std::string key)
    : file_(std::move(file)), node_(std::move(node)), key_(std::move(key)) {}

Yaml Yaml::read(const fs::path& path) {
  return parse(load_file(path).view(), escape_line(display_path(path)));
}

Yaml Yaml::read_if_present(const fs::path& path) {
  std::error_code error;
  if (fs::exists(fs::symlink_status(path, error))) return read(path);
  const fs::path misnamed = fs::path(path).replace_extension(".yml");
  if (fs::exists(misnamed, error)) {
    throw InputError(escape_line(display_path(misnamed)), 1, 1,
                     "rename this file to " + path.filename().string());
  }
  return parse("", escape_line(display_path(path)));
}

Yaml Yaml::parse(std::string_view bytes, std::string file_name) {
  if (bytes.size() > largest_yaml_file) {
    throw InputError(file_name, 1, 1,
                     fmt::format("the file is larger than {}; keep large tests in files, or generate them",
                                 format_size(largest_yaml_file)));
  }
  auto root = parse_yaml_tree(replace_all(staff_text(bytes, file_name), "\r", "\n"), file_name);
  return {std::make_shared<const std::string>(std::move(file_name)), std::move(root), ""};
}

bool Yaml::is_text() const { return node_->kind == YamlNode::Kind::Text; }
bool Yaml::is_list() const { return node_->kind == YamlNode::Kind::List; }
bool Yaml::is_map() const { return node_->kind == YamlNode::Kind::Map; }
bool Yaml::is_null() const { return node_->kind == YamlNode::Kind::Empty || node_->spells_null; }

const std::string& Yaml::text() const {
  if (!is_text()) fail_expecting("text (in quotes, if it starts with a bracket or holds a colon)");
  return node_->text;
}

bool Yaml::flag() const {
  const std::string word = to_lower(node_->text);
  if (word == "true" || word == "yes") return true;
  if (word != "false" && word != "no") fail_expecting("true or false");
  return false;
}

std::int64_t Yaml::integer(std::int64_t least, std::int64_t most) const {
  const auto value = parse_number<std::int64_t>(node_->text);
  if (!value || *value < least || *value > most) {
    fail_expecting(fmt::format("a whole number from {} to {}", least, most));
  }
  return *value;
}

double Yaml::number(double least, double most) const {
  const auto value = parse_number<double>(node_->text);
  if (!value || !(*value >= least && *value <= most)) {
    fail_expecting(fmt::format("a number from {:g} to {:g}", least, most));
  }
  return *value;
}

Duration Yaml::duration() const {
  const auto value = parse_duration(node_->text);
  if (!value) fail_expecting("a time with its unit, such as 2s or 500ms");
  return *value;
}

Bytes Yaml::size() const {
  const auto value = parse_size(node_->text);
  if (!value) fail_expecting("a size with its unit, such as 256MiB or 64MB");
  return *value;
}

const std::string& Yaml::choice(const std::vector<std::string>& choices) const {
  if (!is_text()) fail_expecting("one of: " + join(choices, ", "));
  require_among(text(), choices, in_quotes(key_) + " cannot be");
  return text();
}

std::vector<std::string> Yaml::words() const {
  if (is_list()) return list_of(items(), &Yaml::text);
  auto pieces = split_like_shell(text());
  if (!pieces) fail(fmt::format("a quote in {} is never closed", in_quotes(key_)));
  return std::move(*pieces);
}

std::vector<Yaml> Yaml::items() const {
  if (!is_list()) fail_expecting("a list, each item starting with '- '");
  return list_of(node_->children, [&](const auto& child) { return Yaml(file_, child, key_); });
}

std::vector<Yaml> Yaml::one_or_more() const { return is_list() ? items() : std::vector{*this}; }

std::vector<Yaml::Entry> Yaml::entries() const {
  if (!is_map()) fail_expecting("'key: value' pairs, with a space after each colon");
  std::vector<Entry> result;
  const auto& children = node_->children;
  for (std::size_t at = 0; at + 1 < children.size(); at += 2) {
    result.emplace_back(Yaml(file_, children[at], key_), Yaml(file_, children[at + 1], children[at]->text));
  }
  return result;
}

std::optional<Yaml> Yaml::find(std::string_view key) const {
  if (!is_map()) fail_expecting("'key: value' pairs, with a space after each colon");
  const auto& children = node_->children;
  for (std::size_t at = 0; at + 1 < children.size(); at += 2) {
    if (children[at]->text == key) return Yaml(file_, children[at + 1], std::string(key));
  }
  return std::nullopt;
}

Yaml Yaml::at(std::string_view key) const {
  auto value = find(key);
  if (!value) fail(fmt::format("the key {} is missing", in_quotes(key)));
  return std::move(*value);
}

void Yaml::allow_keys(const std::vector<std::string>& keys) const {
  for (const auto& [key, value] : entries()) {
    const std::string& name = key.text();
    if (contains(keys, name)) continue;
    const bool is_space_missing = has_text(name, ":") && contains(keys, split(name, ':').front());
    key.fail(fmt::format("unknown key {}; {}", in_quotes(name),
                         is_space_missing ? "put a space after the colon" : suggestion(name, keys)));
  }
}

void Yaml::read_fields(const std::vector<YamlField>& fields) const {
  allow_keys(list_of(fields, &YamlField::key));
  for (const auto& field : fields) {
    if (const auto value = find(field.key)) field.read(*value);
  }
}

void Yaml::require_among(std::string_view word, const std::vector<std::string>& known,
                         std::string_view complaint) const {
  if (!contains(known, word)) {
    fail(fmt::format("{} {}; {}", complaint, in_quotes(word), suggestion(word, known)));
  }
}

void Yaml::check_schema() const {
  const auto schema = find("schema");
  if (schema && schema->text() != "1") {
    schema->fail(
        fmt::format("this judge reads schema 1, not {}; a newer one may", in_quotes(schema->text())));
  }
}

YAML::Node Yaml::plain_copy() const {
  if (!is_list() && !is_map()) return YAML::Node(text());
  YAML::Node copy(is_list() ? YAML::NodeType::Sequence : YAML::NodeType::Map);
  if (is_list()) {
    for (const Yaml& item : items()) copy.push_back(item.plain_copy());
  } else {
    for (const auto& [key, item] : entries()) copy[key.text()] = item.plain_copy();
  }
  return copy;
}

void Yaml::fail(std::string_view message) const {
  throw InputError(*file_, node_->line, node_->column, message);
}

std::string Yaml::position() const { return fmt::format("{}:{}:{}", *file_, node_->line, node_->column); }

void Yaml::fail_expecting(std::string_view wanted) const {
  const std::string subject = key_.empty() ? "the file" : in_quotes(key_);
  if (node_->kind == YamlNode::Kind::Empty) {
    fail(fmt::format("{} has an empty value; give it one (\"\" is empty text), or remove it", subject));
  }
  const std::string found = is_text() ? in_quotes(node_->text) : is_list() ? "a list" : "'key: value' pairs";
  fail(fmt::format("{} needs {}, not {}", subject, wanted, found));
}

std::string suggestion(std::string_view word, const std::vector<std::string>& choices) {
  constexpr std::size_t longest_list = 500;
  if (const auto closest = closest_word(word, choices)) {
    return fmt::format("did you mean {}?", in_quotes(*closest));
  }
  return "use one of: " + escape_line(shorten(join(choices, ", "), longest_list));
}

std::string in_quotes(std::string_view text) { return "'" + escape_line(shorten(text, 80)) + "'"; }

std::optional<std::vector<std::string>> split_like_shell(std::string_view text) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (quote == 0 && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    const bool escapes = c == '\\' && at + 1 < text.size() &&
                         (quote == 0 || (quote == '"' && (text[at + 1] == '"' || text[at + 1] == '\\')));
    if (escapes) {
      words.back() += text[++at];
    } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  return quote == 0 ? std::optional(std::move(words)) : std::nullopt;
}

}  // namespace judge
