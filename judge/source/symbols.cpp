#include "source/symbols.hpp"

#include <fmt/format.h>

#include <array>

#include "base/text.hpp"

namespace judge {
namespace {

bool is_name(const Code& code, std::size_t at) { return code[at].kind == Token::Kind::Name; }

bool opens_namespace(const Code& code, std::size_t brace) {
  std::size_t at = brace - 1;
  while (code.is(at - 1, ":") && code.is(at - 2, ":")) at -= 3;
  return code.is(brace - 2, "extern") || (is_name(code, at) && code.is(at - 1, "namespace"));
}

/// `#ifdef TEST` and `#if 0`, as opposed to `#ifndef` and `#if !`.
bool starts_optional_part(const Code& code, std::size_t word) {
  return code.is(word, "ifdef") ||
         (code.is(word, "if") && !code.is(word + 1, "!") && !code.is(word + 1, "1"));
}

class NestingReader {
 public:
  explicit NestingReader(const Code& code) : code_(code) {}

  Nesting read(std::size_t at) {
    if (code_[at].starts_line && !code_.is(at - 1, "\\")) {
      in_directive_ = code_.is(at, "#");
      if (in_directive_) read_directive(at + 1);
    }
    const bool is_optional = !branches_.empty() && branches_.back().is_optional;
    if (in_directive_) return {depth_, true, is_optional};
    if ((code_.is(at, ")") || code_.is(at, "}")) && depth_ > 0) --depth_;
    const Nesting nesting{depth_, false, is_optional};
    if (code_.is(at, "(") || (code_.is(at, "{") && (depth_ > 0 || !opens_namespace(code_, at)))) ++depth_;
    return nesting;
  }

 private:
  struct Branch {
    int depth = 0;
    bool is_optional = false;
    bool lies_in_optional = false;
  };

  void read_directive(std::size_t word) {
    if (code_[word].text.starts_with("if")) {
      const bool outer = !branches_.empty() && branches_.back().is_optional;
      branches_.push_back({depth_, outer || starts_optional_part(code_, word), outer});
    } else if (!branches_.empty() && code_[word].text.starts_with("el")) {
      Branch& branch = branches_.back();
      depth_ = branch.depth;
      branch.is_optional = branch.lies_in_optional || !branch.is_optional || !code_.is(word, "else");
    } else if (!branches_.empty() && code_.is(word, "endif")) {
      branches_.pop_back();
    }
  }

  const Code& code_;
  std::vector<Branch> branches_;
  int depth_ = 0;
  bool in_directive_ = false;
};

class SymbolReader {
 public:
  explicit SymbolReader(const Code& code) : code_(code), nesting_(nesting_of(code)) {}

  Symbols read_c() && {
    for (std::size_t at = 0; at < nesting_.size(); ++at) {
      if (is_name(code_, at) && code_.is(at + 1, "(")) symbols_.uses.emplace(code_[at].text);
      if (code_.is(at, "extern") && nesting_[at].depth > 0) declare_until_semicolon(at);
    }
    for (std::size_t at = 0; at < nesting_.size(); ++at) {
      if (is_top(at)) at = read_c_token(at);
    }
    return finish();
  }

  Symbols read_go() && {
    for (std::size_t at = 0; at < nesting_.size(); ++at) {
      if (!is_name(code_, at)) continue;
      const std::string_view name = code_[at].text;
      if (!code_.is(at - 1, ".")) (code_.is(at + 1, "(") ? symbols_.declares : symbols_.uses).emplace(name);
      const bool starts_statement = code_[at].starts_line || code_.is(at - 1, ";");
      if (is_top(at) && starts_statement) {
        const bool in_declaration = name == "var" || name == "const" || name == "type";
        in_group_ = in_declaration && code_.is(at + 1, "(");
        if (name == "func") read_go_function(at);
        for (std::size_t next = at + 1; in_declaration && !in_group_; next += 2) {
          symbols_.offers.emplace(code_[next].text);
          if (!code_.is(next + 1, ",")) break;
        }
      } else if (in_group_ && nesting_[at].depth == 1 && (starts_statement || code_.is(at - 1, ","))) {
        symbols_.offers.emplace(name);
      }
    }
    return finish();
  }

  Symbols read_java() && {
    constexpr std::array type_words{"class", "interface", "enum", "record"};
    for (std::size_t at = 0; at < nesting_.size(); ++at) {
      if (!is_name(code_, at)) continue;
      symbols_.uses.emplace(code_[at].text);
      if (contains(type_words, code_[at - 1].text) && !code_.is(at - 2, ".")) {
        (is_top(at) ? symbols_.offers : local_).emplace(code_[at].text);
      }
    }
    return finish();
  }

  /// The index of the name of the `main` that the file defines, and of its last brace.
  std::pair<std::size_t, std::size_t> main_function() const {
    for (std::size_t at = 0; at < nesting_.size(); ++at) {
      if (!is_top(at) || !code_.is(at, "main") || !code_.is(at + 1, "(") || nesting_[at].is_optional) {
        continue;
      }
      const std::size_t body = end_of_head(at + 1);
      if (code_.is(body, "{") && !code_.is(at - 1, ":")) return {at, next_top(body)};
      at = body;
    }
    return {nesting_.size(), 0};
  }

 private:
  bool is_top(std::size_t at) const { return nesting_[at].depth == 0 && !nesting_[at].in_directive; }

  std::size_t next_top(std::size_t at) const {
    for (++at; at < nesting_.size() && !is_top(at);) ++at;
    return at;
  }

  /// The `{` or `;` that follows the parameters of a function.
  std::size_t end_of_head(std::size_t at) const {
    while (at < nesting_.size() && !code_.is(at, "{") && !code_.is(at, ";")) at = next_top(at);
    return at;
  }

  void declare_until_semicolon(std::size_t at) {
    constexpr std::size_t longest = 100;
    for (const std::size_t end = at + longest; at < end && !code_.is(at, ";"); ++at) {
      if (is_name(code_, at)) symbols_.declares.emplace(code_[at].text);
    }
  }

  /// The parameters without their names, which tells C++'s overloads apart.
  std::string parameter_types(std::size_t open) const {
    std::string types;
    for (std::size_t at = open, close = next_top(open); at < close; ++at) {
      const bool is_last = code_.is(at + 1, ",") || code_.is(at + 1, ")");
      const bool is_first = has_text("(,:", code_[at - 1].text);
      if (!is_name(code_, at) || !is_last || is_first) types += code_[at].text;
    }
    return types;
  }

  std::size_t read_c_function(std::size_t at, std::size_t open) {
    const std::size_t end = end_of_head(open);
    std::string name(code_[at].text);
    for (std::size_t part = at + 1; part < open; ++part) name += code_[part].text;
    const std::size_t colon = at - (code_.is(at - 1, "~") ? 2 : 1);
    const std::string owner = code_.is(colon, ":") ? fmt::format("{}::", code_[colon - 2].text) : "";
    const std::string signature = code_.family == Family::C ? name : owner + name + parameter_types(open);
    const Token::Kind argument = code_[open + 1].kind;
    const bool is_object = argument == Token::Kind::Number || argument == Token::Kind::Literal;
    if (!code_.is(end, "{") && !is_object) {
      symbols_.declares.insert({name, signature});
    } else if (is_local_) {
      local_.insert({name, signature});
    } else {
      symbols_.offers.insert({signature, owner.empty() ? name : owner});
      if (!owner.empty() && !classes_.contains(owner)) symbols_.offers.insert(name);
      if (!nesting_[at].is_optional && name != "main" && !is_object) symbols_.defines.insert(signature);
    }
    return end - 1;
  }

  /// Returns the index of the last token that it read.
  std::size_t read_c_token(std::size_t at) {
    constexpr std::array local_words{"static", "inline", "template", "typedef", "using", "constexpr"};
    constexpr std::array attribute_words{"__attribute__", "__declspec", "alignas", "decltype"};
    const std::string_view word = code_[at].text;
    if (word == ";" || word == "}" || word == "{") is_local_ = is_extern_ = in_value_ = false;
    if (word == "=" || word == ",") in_value_ = word == "=";
    if (!is_name(code_, at) || in_value_ || contains(attribute_words, word)) return at;
    is_local_ |= contains(local_words, word);
    is_extern_ |= word == "extern";
    if (code_.is(at - 1, "class") || code_.is(at - 1, "struct")) {
      if (code_.is(at + 1, "{") || code_.is(at + 1, ":")) classes_.insert(fmt::format("{}::", word));
    } else if (word == "operator") {
      std::size_t open = at + 2;
      while (open < nesting_.size() && !code_.is(open, "(")) ++open;
      return read_c_function(at, open);
    } else if (code_.is(at + 1, "(")) {
      return read_c_function(at, at + 1);
    } else if (has_text(";,=[{", code_[at + 1].text)) {
      const bool is_declared = is_extern_ && !code_.is(at + 1, "=");
      (is_declared ? symbols_.declares : is_local_ ? local_ : symbols_.offers).emplace(word);
    }
    return at;
  }

  void read_go_function(std::size_t at) {
    std::string name(code_[at + 1].text);
    if (name == "(") {
      const std::size_t close = next_top(at + 1);
      std::size_t type = close - 1;
      if (code_.is(type, "]")) {
        while (type > at && !code_.is(type + 1, "[")) --type;
      }
      symbols_.extends.emplace(code_[type].text);
      name = fmt::format("{}.{}", code_[type].text, code_[close + 1].text);
    }
    symbols_.offers.insert(name);
    if (name != "init" && name != "main") symbols_.defines.insert(name);
  }

  Symbols finish() {
    symbols_.has_main = main_function().first < nesting_.size();
    for (const auto& name : classes_) {
      symbols_.offers.erase(name);
      symbols_.declares.insert(name);
    }
    for (const Names* own : {&symbols_.offers, &local_}) {
      for (const auto& name : *own) {
        symbols_.declares.erase(name);
        symbols_.uses.erase(name);
      }
    }
    symbols_.offers.erase("main");
    return std::move(symbols_);
  }

  const Code& code_;
  std::vector<Nesting> nesting_;
  Symbols symbols_;
  Names local_;
  Names classes_;
  bool is_local_ = false;
  bool is_extern_ = false;
  bool in_value_ = false;
  bool in_group_ = false;
};

}  // namespace

std::vector<Nesting> nesting_of(const Code& code) {
  NestingReader reader(code);
  std::vector<Nesting> nesting(code.tokens.size());
  for (std::size_t at = 0; at < nesting.size(); ++at) nesting[at] = reader.read(at);
  return nesting;
}

Symbols symbols_of(const Code& code) {
  if (code.family == Family::Go) return SymbolReader(code).read_go();
  return code.family == Family::Java ? SymbolReader(code).read_java() : SymbolReader(code).read_c();
}

std::string with_main_renamed(std::string_view text, Family family, std::size_t number) {
  const Code code = read_code(text, family);
  const auto [name, last_brace] = SymbolReader(code).main_function();
  std::string renamed(text);
  if (name == code.tokens.size()) return renamed;
  // Only a function called `main` may leave its `return` out.
  if (code.is(name - 1, "int") && code.is(last_brace, "}")) {
    renamed.insert(code[last_brace].offset, "return 0;");
  }
  return renamed.replace(code[name].offset, code[name].text.size(), fmt::format("m_{:02}", number));
}

}  // namespace judge
