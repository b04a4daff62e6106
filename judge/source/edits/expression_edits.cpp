#include <fmt/format.h>

#include <map>
#include <span>

#include "base/text.hpp"
#include "source/edits/edit_list.hpp"

namespace judge {
namespace {

/// These apply between two values.
constexpr Swap operator_swaps[] = {
    {"<", "<=", 1},
    {"<=", "<", 1},
    {">", ">=", 1},
    {">=", ">", 1},
    {"<", ">", 4},
    {">", "<", 4},
    {"<=", ">=", 4},
    {">=", "<=", 4},
    {"<", ">=", 7},
    {">", "<=", 7},
    {"<=", ">", 7},
    {">=", "<", 7},
    {"<=", "==", 6},
    {">=", "==", 6},
    {"<", "==", 8},
    {">", "==", 8},
    {">", "!=", 8, fix_only},
    {"==", "!=", 3},
    {"!=", "==", 3},
    {"==", "<=", 5},
    {"==", ">=", 5},
    {"==", ">", 7},
    {"==", "<", 7},
    {"!=", "<", 7},
    {"!=", ">", 7},
    {"===", "!==", 3},
    {"!==", "===", 3},
    {"&&", "||", 3},
    {"||", "&&", 3},
    {"and", "or", 3},
    {"or", "and", 3},
    {"+", "-", 4},
    {"-", "+", 4},
    {"*", "/", 6},
    {"/", "*", 6},
    {"/", "%", 6},
    {"%", "/", 6},
    {"+", "*", 8},
    {"*", "+", 7},
    {"+=", "=", 4},
    {"+=", "-=", 5},
    {"-=", "+=", 5},
    {"*=", "+=", 6},
    {"=", "+=", 6},
    {"/", "* 1.0 /", 3, fix_only},
    {"//", "/", 3},
    {"//", "%", 6},
};

constexpr Swap word_swaps[] = {
    {"++", "--", 4},          {"--", "++", 4},          {"true", "false", 3}, {"false", "true", 3},
    {"True", "False", 3},     {"False", "True", 3},     {"min", "max", 4},    {"max", "min", 4},
    {"break", "continue", 5}, {"continue", "break", 5}, {"any", "all", 3},    {"all", "any", 3},
    {"floor", "ceil", 5},     {"ceil", "floor", 5},     {"!", "", 4},         {"not", "", 4},
};

/// These apply where a variable is declared.
constexpr Swap type_swaps[] = {
    {"int", "long", 5, fix_only},  {"int", "double", 6, fix_only}, {"float", "double", 5, fix_only},
    {"float", "int", 7, fix_only}, {"double", "int", 7, fix_only}, {"char", "int", 8, fix_only},
};

std::vector<Swap> with_own(std::span<const Swap> shared, std::vector<Swap> own) {
  own.insert(own.begin(), shared.begin(), shared.end());
  return own;
}

class ExpressionEditor {
 public:
  ExpressionEditor(const Outline& outline, EditList& list)
      : code_(outline),
        list_(list),
        rules_(outline.syntax->edits),
        operators_(with_own(operator_swaps, rules_.operators)),
        words_(with_own(word_swaps, rules_.words)) {}

  void run() {
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (code_.role(at) == Role::Plain) edit(at);
      if (code_.role(at) == Role::Declared) edit_declaration(at);
      if (code_[at].kind == Token::Kind::Name) last_seen_[code_[at].text] = at;
    }
  }

 private:
  bool is(std::size_t at, std::string_view words) const { return code_.is_any(at, words); }

  bool fits(const Swap& swap, std::size_t at) const { return code_[at].text == swap.from; }

  void edit(std::size_t at) {
    for (const Swap& swap : words_) {
      if (fits(swap, at)) list_.replace(at, std::string(swap.to), swap.rarity, swap.is_fix_only);
    }
    if (code_.ends_value(at - 1)) {
      edit_operator(at);
    } else if (code_.is(at, "-")) {
      list_.replace(at, "", 4);
    }
    if (code_[at].kind == Token::Kind::Number) edit_number(at);
    if (code_[at].kind == Token::Kind::Name) edit_name(at);
    if (code_[at].kind == Token::Kind::Literal) edit_printed_text(at);
    if (code_.is(at, ")")) edit_bound(at);
    if (rules_.at_token != nullptr) rules_.at_token(code_, at, list_);
  }

  void edit_operator(std::size_t at) {
    if (code_.is(at, "=")) {
      if (code_.role(at - 1) == Role::Declared) return;
      if (code_.is(code_.enclosing(at), "(")) {
        const bool is_condition = !code_.syntax->indents_blocks && !is(code_.enclosing(at) - 1, "for");
        if (is_condition) list_.replace(at, "==", 1, fix_only);
        return;
      }
    }
    for (const Swap& swap : operators_) {
      if (!fits(swap, at)) continue;
      list_.replace(at, std::string(swap.to), swap.rarity, swap.is_fix_only);
      if (swap.rarity <= 4 && !swap.is_fix_only) swap_along_line(at, swap.rarity);
    }
    if (is(at, "&& || and or")) drop_clauses(at);
  }

  /// A mistake is often repeated within a condition, as in `c > 'a' && c < 'z'`.
  void swap_along_line(std::size_t first, int rarity) {
    std::string text;
    std::size_t last = first;
    for (std::size_t at = first; code_[at].line == code_[first].line; ++at) {
      const auto is_alike = [&](const Swap& swap) { return swap.rarity == rarity && fits(swap, at); };
      const auto swap = std::ranges::find_if(operators_, is_alike);
      const bool is_same_sort =
          is(first, "< > <= >=") ? is(at, "< > <= >=") : code_.is(at, code_[first].text);
      if (swap == operators_.end() || !is_same_sort) continue;
      if (at > first) text += between(last, at);
      text += swap->to;
      last = at;
    }
    if (last > first) list_.replace({first, last}, text, rarity + 1, fix_only);
  }

  void drop_clauses(std::size_t at) {
    const auto is_edge = [&](std::size_t next) {
      return next >= code_.size() || is(next, "&& || and or ; , : ? = if elif else while return");
    };
    std::size_t last = at;
    while (!is_edge(last + 1) && !is(last + 1, ") ] { }") &&
           !(code_.syntax->indents_blocks && code_.starts_line(last + 1))) {
      last = is(last + 1, "( [") ? code_.partner(last + 1) : last + 1;
    }
    list_.replace({at, last}, "", 5);
    std::size_t first = at;
    while (!is_edge(first - 1) && !is(first - 1, "( [ { }")) {
      first = is(first - 1, ") ]") ? code_.partner(first - 1) : first - 1;
    }
    list_.replace({first, at}, "", 5);
  }

  void edit_number(std::size_t at) {
    const auto number = parse_number<int>(code_[at].text);
    if (!number || (code_[at].text.size() > 1 && code_[at].text[0] == '0') || code_.is(at - 1, ".")) return;
    const long value = *number;
    const bool is_size =
        (code_.is(at - 1, "[") && code_.role(at - 2) == Role::Declared) || code_.is(at - 2, "define");
    if (is_size) list_.replace(at, std::to_string(value * 100), 4, fix_only);
    const int rarity = value <= 1 ? 2 : 4;
    list_.replace(at, std::to_string(value + 1), value == 1 ? 3 : rarity, is_size);
    if (value > 0 || !is(at - 1, "+ -")) {
      list_.replace(at, std::to_string(value - 1), value == 0 ? 5 : rarity);
    }
    if (!is_size) offer_variables(at, "number", in_loop_heading(at) ? 4 : 7, 0);
  }

  void edit_name(std::size_t at) {
    const Variable* variable = code_.variable_at(at);
    if (variable == nullptr) return mend_unknown_name(at);
    offer_variables(at, variable->shape, 5, 1);
    if (variable->shape == "number") edit_bound(at);
    const std::size_t other = code_.is(at + 2, "&") ? at + 3 : at + 2;
    if (is(at + 1, ", - / %") && code_.variable_at(other) != nullptr && !is(other + 1, "[ ( .") &&
        code_.role(other) == Role::Plain) {
      list_.replace({at, other}, fmt::format("{}{}{}", code_[other].text, between(at, other), code_[at].text),
                    5);
    }
  }

  /// A misspelt name compiles only in a language that looks names up as it runs.
  void mend_unknown_name(std::size_t at) {
    if (rules_.built_in_names.empty() || is(at, rules_.built_in_names)) return;
    if (!code_.is(at - 1, ".") && !code_.is(at + 1, "(")) offer_variables(at, "number", 2, 0);
  }

  /// Those that were named last come first. A correct program is tried only with the first `harmful` of them.
  void offer_variables(std::size_t at, std::string_view shape, int rarity, int harmful) {
    constexpr int most_offered = 8;
    std::map<std::size_t, std::string_view> by_distance;
    for (const Variable& variable : code_.variables().all) {
      if (variable.shape == shape && variable.scope.holds(at) && variable.name != code_[at].text) {
        by_distance[at - last_seen_[variable.name]] = variable.name;
      }
    }
    int rank = 0;
    for (const auto& [distance, name] : by_distance) {
      if (rank == most_offered) break;
      list_.replace(at, std::string(name), rarity + rank / 2, rank >= harmful);
      if (harmful > 0 && rank < 3) rename_along_line(at, name, rarity + 1 + rank);
      ++rank;
    }
  }

  void rename_along_line(std::size_t first, std::string_view name, int rarity) {
    std::string text(name);
    std::size_t last = first;
    for (std::size_t at = first + 1; code_[at].line == code_[first].line; ++at) {
      if (code_[at].text != code_[first].text) continue;
      text.append(between(last, at)).append(name);
      last = at;
    }
    if (last > first) list_.replace({first, last}, text, rarity, fix_only);
  }

  std::string_view between(std::size_t left, std::size_t right) const {
    const std::size_t from = code_[left].offset + code_[left].text.size();
    return code_.text.substr(from, code_[right].offset - from);
  }

  bool in_loop_heading(std::size_t at) const {
    const std::size_t bracket = code_.enclosing(at);
    return is(bracket - 1, "for while range") || is(code_.enclosing(bracket) - 1, "for while range");
  }

  /// One more or less, where a value ends.
  void edit_bound(std::size_t at) {
    const bool is_call = code_.is(at, ")");
    if (is_call && !is(code_.partner(at) - 1, "len size length strlen index count")) return;
    const bool ends_value =
        is(at + 1, "] ) ; , : && || and or") || (code_.syntax->indents_blocks && code_.line_end(at) == at);
    if (!ends_value || is(at - 1, "& ++ -- > in") || is(code_.enclosing(at) - 1, "len scanf")) return;
    const int rarity = in_loop_heading(at) ? 3 : is(at + 1, "]") || is(at - 1, "return") ? 5 : 7;
    for (const char* step : {" + 1", " - 1"}) list_.replace(at, std::string(code_[at].text) + step, rarity);
  }

  void edit_declaration(std::size_t at) {
    if (code_.syntax->variables != nullptr) return;  // Its declarations have no types.
    for (const Swap& swap : type_swaps) {
      if (fits(swap, at - 1)) list_.replace(at - 1, std::string(swap.to), swap.rarity, swap.is_fix_only);
    }
    const Variable* variable = code_.variable_at(at);
    if (variable == nullptr || !code_.is(code_.enclosing(at), "{")) return;
    if (variable->shape == "number" && is(at + 1, ", ;")) {
      list_.replace(at, fmt::format("{} = 0", variable->name), 3, fix_only);
      list_.replace(at, fmt::format("{} = 1", variable->name), 6, fix_only);
    } else if (const auto end = code_.partner(at + 1); code_.is(end, "]") && is(end + 1, ", ;")) {
      list_.replace(end, "] = {0}", 5, fix_only);
    }
  }

  void edit_printed_text(std::size_t at) {
    if (!is(at - 2, "printf print") && !code_.is(at - 1, "<<")) return;
    if (!code_[at].text.starts_with('"') || code_[at].text.starts_with(R"(""")")) return;
    const std::string_view content = code_[at].content;
    for (const std::string_view end : {"\\n", " "}) {
      const std::string changed = content.ends_with(end)
                                      ? std::string(content.substr(0, content.size() - end.size()))
                                      : fmt::format("{}{}", content, end);
      list_.replace(at, '"' + changed + '"', 4, fix_only);
    }
  }

  const Outline& code_;
  EditList& list_;
  const EditRules& rules_;
  std::vector<Swap> operators_;
  std::vector<Swap> words_;
  std::map<std::string_view, std::size_t> last_seen_;
};

}  // namespace

void add_expression_edits(const Outline& outline, EditList& list) { ExpressionEditor(outline, list).run(); }

}  // namespace judge
