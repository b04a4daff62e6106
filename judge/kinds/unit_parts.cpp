#include "kinds/unit_parts.hpp"

#include <algorithm>

namespace judge {
namespace {

class BracedPartReader {
 public:
  BracedPartReader(const Outline& code, Words openers) : code_(code), openers_(openers) {}

  std::vector<TestPart> read() && {
    read_block(0, code_.size(), no_token);
    return std::move(parts_);
  }

 private:
  /// The tokens that tell what kind of declaration it is.
  struct Heading {
    std::size_t opener = no_token;
    std::size_t parameters = no_token;
    std::size_t equals = no_token;
    std::size_t end = no_token;  ///< The brace of its block, or else its last token.
    bool has_several_names = false;

    bool is_plain() const { return parameters == no_token && equals == no_token; }
  };

  void read_block(std::size_t at, std::size_t end, std::size_t parent) {
    for (; at < end; ++at) {
      if (code_.nesting(at).in_directive || code_.is(at, ";")) continue;
      const bool is_label = code_.is_name(at) && code_.is(at + 1, ":");
      at = is_label ? at + 1 : read_part(at, end, parent);
    }
  }

  /// Returns the part's last token.
  std::size_t read_part(std::size_t first, std::size_t end, std::size_t parent) {
    const Heading heading = read_heading(first, end);
    const bool has_block = code_.is(heading.end, "{");
    const std::size_t close = has_block ? std::min(code_.partner(heading.end), end - 1) : heading.end;
    const bool is_suite = heading.opener + 1 == heading.parameters;
    const bool holds_parts = has_block && heading.opener != no_token && (heading.is_plain() || is_suite);
    const std::size_t name = holds_parts
                                 ? heading.opener + 1
                                 : name_before(std::min({heading.parameters, heading.equals, heading.end}));
    TestPart part{.whole = {first, has_block && code_.is(close + 1, ";") ? close + 1 : close},
                  .parent = parent};
    if (name > first && code_.is_name(name) && !code_.is(name - 1, "::") && !heading.has_several_names) {
      part.name = code_[name].text;
    }
    if (parent != no_token) part.owner = parts_[parent].name;
    if (has_block && !holds_parts && heading.parameters != no_token) part.body = heading.end;
    parts_.push_back(part);
    if (holds_parts) read_block(heading.end + 1, close, parts_.size() - 1);
    return part.whole.last;
  }

  Heading read_heading(std::size_t first, std::size_t end) const {
    Heading heading{.end = end - 1};
    int angles = 0;
    for (std::size_t at = first; at < end; ++at) {
      if (code_.nesting(at).in_directive) continue;
      if (code_.is(at, "@") && !code_.is(at + 1, "interface")) {
        at = annotation_end(at);
        continue;
      }
      if (ends_heading(at, first, heading)) {
        heading.end = at;
        break;
      }
      if (heading.is_plain() && !code_.is(at - 1, "operator")) {
        angles += code_.is(at, "<") ? 1 : code_.is(at, ">") ? -1 : 0;
        if (angles <= 0) note_token(at, heading);
      }
      heading.has_several_names |= code_.is(at, ",") && code_.is_any(at + 2, "= ;");
      // The closing bracket is looked at next, since a macro's call may end there.
      if (code_.is_any(at, "( [ {")) at = code_.partner(at) - 1;
    }
    return heading;
  }

  void note_token(std::size_t at, Heading& heading) const {
    if (code_.is(at, "(")) heading.parameters = at;
    if (code_.is(at, "=")) heading.equals = at;
    if (code_.is_any(at, openers_) && heading.opener == no_token) heading.opener = at;
  }

  bool ends_heading(std::size_t at, std::size_t first, const Heading& heading) const {
    if (code_.is(at, "{")) {
      const bool initialises_member = heading.parameters != no_token && code_.is_name(at - 1) &&
                                      code_.is_any(code_.partner(at) + 1, ", {");
      return heading.equals == no_token && !initialises_member;
    }
    const bool ends_macro_call = code_.is(at, ")") && code_.partner(at) == first + 1 &&
                                 code_.is_name(at + 1) && code_[at + 1].starts_line &&
                                 !code_.is(at + 1, "throws");
    return ends_macro_call || code_.is(at, ";");
  }

  std::size_t annotation_end(std::size_t at) const {
    for (++at; code_.is(at + 1, ".");) at += 2;
    return code_.is(at + 1, "(") ? code_.partner(at + 1) : at;
  }

  /// Steps back over the brackets of an array.
  std::size_t name_before(std::size_t at) const {
    while (code_.is(at - 1, "]")) at = code_.partner(at - 1);
    return at - 1;
  }

  const Outline& code_;
  Words openers_;
  std::vector<TestPart> parts_;
};

}  // namespace

std::vector<TestPart> braced_parts(const Outline& code, Words openers) {
  return BracedPartReader(code, openers).read();
}

}  // namespace judge
