#include "languages/native/symbols.hpp"

#include <fmt/format.h>

namespace judge::native {
namespace {

class SymbolReader {
 public:
  explicit SymbolReader(const Outline& code) : code_(code) {}

  Symbols read() && {
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (code_.is_name(at) && code_.is(at + 1, "(")) symbols_.uses.emplace(code_[at].text);
      if (code_.is(at, "extern") && code_.nesting(at).depth > 0) declare_until_semicolon(at);
    }
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (code_.is_top(at)) at = read_token(at);
    }
    for (const auto& name : classes_) {
      symbols_.offers.erase(name);
      symbols_.declares.insert(name);
    }
    return std::move(symbols_);
  }

 private:
  void declare_until_semicolon(std::size_t at) {
    constexpr std::size_t longest = 100;
    for (const std::size_t end = at + longest; at < end && !code_.is(at, ";"); ++at) {
      if (code_.is_name(at)) symbols_.declares.emplace(code_[at].text);
    }
  }

  /// The parameters without their names, which tells C++'s overloads apart.
  std::string parameter_types(std::size_t open) const {
    std::string types;
    for (std::size_t at = open, close = next_top(code_, open); at < close; ++at) {
      const bool is_name =
          code_.is_name(at) && code_.is_any(at + 1, ", )") && !code_.is_any(at - 1, "( , : ::");
      if (!is_name) types += code_[at].text;
    }
    return types;
  }

  std::size_t read_function(std::size_t at, std::size_t open) {
    const std::size_t end = end_of_heading(code_, open);
    std::string name(code_[at].text);
    for (std::size_t part = at + 1; part < open; ++part) name += code_[part].text;
    const std::size_t colons = at - (code_.is(at - 1, "~") ? 2 : 1);
    const std::string owner = code_.is(colons, "::") ? fmt::format("{}::", code_[colons - 1].text) : "";
    const std::string signature = code_.syntax->has_overloads ? owner + name + parameter_types(open) : name;
    const Token::Kind argument = code_[open + 1].kind;
    const bool is_object = argument == Token::Kind::Number || argument == Token::Kind::Literal;
    if (!code_.is(end, "{") && !is_object) {
      symbols_.declares.insert({name, signature});
    } else if (is_local_) {
      symbols_.locals.insert({name, signature});
    } else {
      symbols_.offers.insert({signature, owner.empty() ? name : owner});
      if (!owner.empty() && !classes_.contains(owner)) symbols_.offers.insert(name);
      if (!code_.nesting(at).is_optional && name != "main" && !is_object) symbols_.defines.insert(signature);
    }
    return end - 1;
  }

  /// Returns the index of the last token that it read.
  std::size_t read_token(std::size_t at) {
    const std::string_view word = code_[at].text;
    if (word == ";" || word == "}" || word == "{") is_local_ = is_extern_ = in_value_ = false;
    if (word.ends_with('=') || word == ",") in_value_ = word != ",";
    if (!code_.is_name(at) || in_value_ || code_.is_any(at, "__attribute__ __declspec alignas decltype")) {
      return at;
    }
    is_local_ |= code_.is_any(at, "static inline template typedef using constexpr");
    is_extern_ |= word == "extern";
    if (code_.is_any(at - 1, "class struct")) {
      if (code_.is_any(at + 1, "{ : ::")) classes_.insert(fmt::format("{}::", word));
    } else if (word == "operator") {
      std::size_t open = at + 2;
      while (open < code_.size() && !code_.is(open, "(")) ++open;
      return read_function(at, open);
    } else if (code_.is(at + 1, "(")) {
      return read_function(at, at + 1);
    } else if (code_.is_any(at + 1, "; , = [ {")) {
      const bool is_declared = is_extern_ && !code_.is(at + 1, "=");
      (is_declared ? symbols_.declares : is_local_ ? symbols_.locals : symbols_.offers).emplace(word);
    }
    return at;
  }

  const Outline& code_;
  Symbols symbols_;
  Names classes_;
  bool is_local_ = false;
  bool is_extern_ = false;
  bool in_value_ = false;
};

}  // namespace

Symbols linker_symbols(const Outline& code) { return SymbolReader(code).read(); }

}  // namespace judge::native
