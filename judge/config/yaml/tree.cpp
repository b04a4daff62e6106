#include "config/yaml/tree.hpp"

#include <fmt/format.h>
#include <yaml-cpp/anchor.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/yaml/yaml.hpp"

namespace judge {
namespace {

constexpr std::size_t largest_expanded_yaml = 8 * largest_yaml_file;
constexpr std::size_t bytes_per_node = 16;
constexpr std::string_view tab_message = "YAML cannot be indented with a tab; use spaces";

std::string too_deep_message() { return fmt::format("nested more than {} levels deep", deepest_yaml); }

/// Turns yaml-cpp's events into a tree. yaml-cpp's own tree loses repeated keys and the spelling of `null`.
class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view text, const std::string& file)
      : text_(text), lines_(split_lines(text)), file_(file) {}

  std::shared_ptr<const YamlNode> root() const { return root_; }

  void OnDocumentStart(const YAML::Mark&) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (root_) return;  // A final `---` is not a second document.
    YamlNode node = node_at(mark, YamlNode::Kind::Empty);
    node.text = null_spelling(mark);
    node.spells_null = !node.text.empty();
    if (node.spells_null) {
      node.kind = YamlNode::Kind::Text;
    } else if (!open_.empty() && !next_is_key()) {
      // yaml-cpp places an empty value at the next token, so use the place of its key or list instead.
      const YamlNode& parent = open_.back().node;
      const YamlNode& owner = parent.kind == YamlNode::Kind::Map ? *parent.children.back() : parent;
      node.line = owner.line;
      node.column = owner.column;
    }
    finish(std::move(node), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (!anchors_.contains(anchor)) fail(mark, "an alias cannot be used inside the value that it names");
    attach(anchors_.at(anchor));
    if (alias_bytes_ += anchors_.at(anchor)->expanded_size; alias_bytes_ > largest_expanded_yaml) {
      fail(mark, fmt::format("the aliases (*name) expand to more than {}; use fewer",
                             format_size(largest_expanded_yaml)));
    }
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlNode node = node_at(mark, YamlNode::Kind::Text, tag);
    node.text = value;
    finish(std::move(node), anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value) override {
    open(mark, node_at(mark, YamlNode::Kind::List, tag), anchor);
  }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value) override {
    open(mark, node_at(mark, YamlNode::Kind::Map, tag), anchor);
  }

  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  /// Throws yaml-cpp's error in plain words, at the place that most likely needs the fix.
  [[noreturn]] void fail_with_advice(const YAML::Exception& error) const {
    const std::string& cause = error.msg;
    for (int line = last_line_ - 1; line <= error.mark.line; ++line) refuse_tab(line);
    for (int line = last_line_ - 1; line <= error.mark.line; ++line) refuse_pasted_characters(line);
    if (cause == YAML::ErrorMsg::DOC_IN_SCALAR || cause == YAML::ErrorMsg::EOF_IN_SCALAR) {
      fail_at_open_quote();
    }
    if (cause == YAML::ErrorMsg::END_OF_MAP_FLOW || cause == YAML::ErrorMsg::END_OF_SEQ_FLOW) {
      const YamlNode& start = open_.back().node;
      throw InputError(file_, start.line, start.column,
                       "this bracket is not closed, or a comma is missing; between brackets, text that holds "
                       "any of { } [ ] , needs quotes");
    }
    fail(error.mark, plain_message(cause));
  }

 private:
  struct OpenNode {
    YamlNode node;
    YAML::anchor_t anchor;
    std::map<std::string_view, int> key_lines;
  };

  static std::string plain_message(const std::string& cause) {
    if (cause == YAML::ErrorMsg::MAP_VALUE) {
      return "unexpected ':'; check the indentation, or put text that holds ': ' in quotes";
    }
    if (cause == YAML::ErrorMsg::END_OF_MAP || cause == YAML::ErrorMsg::END_OF_SEQ) {
      return "this does not fit with what is above it; check the indentation and the quotes";
    }
    if (cause.starts_with(YAML::ErrorMsg::INVALID_ESCAPE) || cause == YAML::ErrorMsg::INVALID_HEX) {
      return "a backslash is special between double quotes; use single quotes";
    }
    if (cause.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR) || cause == YAML::ErrorMsg::ALIAS_NOT_FOUND) {
      return "text that starts with * needs quotes";
    }
    return fmt::format("not valid YAML ({}); text that starts with punctuation needs quotes",
                       in_quotes(cause));
  }

  [[noreturn]] void fail(const YAML::Mark& mark, std::string_view message) const {
    throw InputError(file_, std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1, message);
  }

  [[noreturn]] void fail_at_open_quote() const {
    constexpr std::string_view message = "this quote is never closed";
    for (std::size_t line = last_line_ - 1; line < lines_.size(); ++line) {
      for (const char quote : {'"', '\''}) {
        if (std::count(lines_[line].begin(), lines_[line].end(), quote) % 2 == 0) continue;
        throw InputError(file_, static_cast<int>(line) + 1, static_cast<int>(lines_[line].rfind(quote)) + 1,
                         message);
      }
    }
    throw InputError(file_, last_line_, 1, message);
  }

  void refuse_tab(int line) const {
    if (line < 0 || static_cast<std::size_t>(line) >= lines_.size()) return;
    const std::size_t at = lines_[line].find_first_not_of(' ');
    if (at == std::string_view::npos || lines_[line][at] != '\t') return;
    throw InputError(file_, line + 1, static_cast<int>(at) + 1, tab_message);
  }

  /// Call this only for a line that failed to parse, because elsewhere these characters may be valid data.
  void refuse_pasted_characters(int line) const {
    if (static_cast<std::size_t>(line) >= lines_.size()) return;
    for (const auto& [pasted, message] : {std::pair{"\xC2\xA0", "this is a no-break space; type a plain one"},
                                          {"\xEF\xBC\x9A", "this is a full-width colon; type ': '"},
                                          {"```", "this is a Markdown fence; remove it"}}) {
      const std::size_t at = lines_[line].find(pasted);
      if (at != std::string_view::npos) throw InputError(file_, line + 1, static_cast<int>(at) + 1, message);
    }
  }

  bool next_is_key() const {
    return open_.back().node.kind == YamlNode::Kind::Map && open_.back().node.children.size() % 2 == 0;
  }

  std::string null_spelling(const YAML::Mark& mark) const {
    const std::string_view rest = text_.substr(std::min<std::size_t>(mark.pos, text_.size()), 5);
    const bool is_key = !open_.empty() && next_is_key();
    const std::string_view word = rest.substr(0, rest.find_first_of(is_key ? " :" : " \t\n,]}"));
    return word == "~" || to_lower(word) == "null" ? std::string(word) : "";
  }

  YamlNode node_at(const YAML::Mark& mark, YamlNode::Kind kind, const std::string& tag = "?") {
    if (root_) fail(mark, "only one YAML document is allowed; remove the '---' or check the indentation");
    if (tag != "?" && tag != "!" && tag != "tag:yaml.org,2002:str") {
      fail(mark, "text that starts with ! needs quotes");
    }
    if (mark.line >= last_line_ || mark.line == 0) refuse_tab(mark.line);
    if (kind != YamlNode::Kind::Empty) last_line_ = std::max(mark.line, 0) + 1;
    return {kind, std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1};
  }

  void open(const YAML::Mark& mark, YamlNode node, YAML::anchor_t anchor) {
    if (open_.size() == deepest_yaml) fail(mark, too_deep_message());
    open_.push_back({std::move(node), anchor, {}});
  }

  void close() {
    OpenNode closed = std::move(open_.back());
    open_.pop_back();
    finish(std::move(closed.node), closed.anchor);
  }

  void finish(YamlNode node, YAML::anchor_t anchor) {
    node.expanded_size = bytes_per_node + node.text.size();
    for (const auto& child : node.children) node.expanded_size += child->expanded_size;
    const auto shared = std::make_shared<const YamlNode>(std::move(node));
    if (anchor != YAML::NullAnchor) anchors_[anchor] = shared;
    attach(shared);
  }

  void attach(const std::shared_ptr<const YamlNode>& node) {
    if (open_.empty()) {
      root_ = node;
      return;
    }
    if (next_is_key()) check_key(*node);
    open_.back().node.children.push_back(node);
  }

  void check_key(const YamlNode& key) {
    if (key.kind != YamlNode::Kind::Text) {
      throw InputError(file_, key.line, key.column,
                       "a key must be plain text; a value like this needs quotes");
    }
    const auto [earlier, is_new] = open_.back().key_lines.emplace(key.text, key.line);
    if (is_new) return;
    throw InputError(file_, key.line, key.column,
                     fmt::format("the key {} is repeated (first on line {}); keep one", in_quotes(key.text),
                                 earlier->second));
  }

  std::string_view text_;
  std::vector<std::string_view> lines_;
  const std::string& file_;
  std::vector<OpenNode> open_;
  std::map<YAML::anchor_t, std::shared_ptr<const YamlNode>> anchors_;
  std::shared_ptr<const YamlNode> root_;
  std::size_t alias_bytes_ = 0;
  int last_line_ = 1;
};

/// Refuses two things that yaml-cpp handles badly. It takes control characters for the end of the file or
/// for another encoding, and it holds a whole run of open brackets in memory before it reports the first.
void refuse_unparsable_text(std::string_view text, const std::string& file) {
  constexpr int most_open_brackets = 100'000;
  int line = 1;
  int column = 0;
  int brackets = 0;
  for (const char c : text) {
    ++column;
    if (c >= 0 && c < ' ' && c != '\n' && c != '\t') {
      throw InputError(file, line, column, "a control character; save the file as plain UTF-8 text");
    }
    if ((c == '[' || c == '{') && ++brackets > most_open_brackets) {
      throw InputError(file, line, column, too_deep_message());
    }
    if ((c == ']' || c == '}') && brackets > 0) --brackets;
    if (c == '\n') {
      ++line;
      column = 0;
    }
  }
}

}  // namespace

std::shared_ptr<const YamlNode> parse_yaml_tree(std::string text, const std::string& file) {
  refuse_unparsable_text(text, file);
  // Without an end marker, yaml-cpp lets the end of the file close a quote.
  text += text.ends_with('\n') ? "...\n" : "\n...\n";
  std::istringstream stream(text);
  TreeBuilder builder(text, file);
  try {
    YAML::Parser parser(stream);
    // After a stray comma yaml-cpp reports empty documents forever.
    constexpr int most_empty_documents = 3;
    for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
      if (documents == most_empty_documents) {
        throw InputError(file, 1, 1, "not one YAML document; look for a stray comma");
      }
    }
  } catch (const YAML::Exception& error) {
    builder.fail_with_advice(error);
  }
  if (builder.root() && builder.root()->kind != YamlNode::Kind::Empty) return builder.root();
  return std::make_shared<const YamlNode>(YamlNode{YamlNode::Kind::Map});
}

}  // namespace judge
