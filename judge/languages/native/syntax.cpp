#include "base/text.hpp"
#include "languages/native/parts.hpp"
#include "source/edits/edit_list.hpp"

namespace judge::native {
namespace {

// The code that reads the switch includes nothing, since a header's names could clash with the program's own.
constexpr std::string_view edit_switch_reader = R"(
extern char* judge_variable(const char*) __asm__("getenv");
static int judge_edit;
__attribute__((constructor(101))) static void judge_read_edit(void) {
  const char* digits = judge_variable("JUDGE_EDIT");
  while (digits && *digits) judge_edit = judge_edit * 10 + *digits++ - '0';
}
)";

/// Puts the missing `&` before the arguments of a `scanf`.
void add_addresses(const Outline& code, std::size_t call, EditList& list) {
  const std::size_t bracket = call + 1;
  const std::size_t end = code.partner(bracket);
  if (!code.is(call, "scanf") || end == no_token || end < bracket) return;
  std::string text(code.text_of({bracket, end}));
  for (std::size_t at = end; at > bracket; --at) {
    const Variable* variable = code.variable_at(at);
    if (variable != nullptr && code.is(at - 1, ",") &&
        (variable->shape == "number" || code.is(at + 1, "["))) {
      text.insert(code[at].offset - code[bracket].offset, "&");
    }
  }
  list.replace({bracket, end}, text, 1, fix_only);
}

/// Has a `scanf` read all its numbers as another type.
void change_conversions(const Outline& code, std::size_t call, EditList& list) {
  if (!code.is(call, "scanf") || code[call + 2].kind != Token::Kind::Literal) return;
  for (const auto& [from, to] : {std::pair{"%d", "%f"},
                                 {"%d", "%lf"},
                                 {"%f", "%lf"},
                                 {"%lf", "%f"},
                                 {"%f", "%d"},
                                 {"%d", "%lld"},
                                 {"%c", " %c"}}) {
    list.replace(call + 2, replace_all(code[call + 2].text, from, to), 4, fix_only);
  }
}

void edit_reading(const Outline& code, std::size_t call, EditList& list) {
  add_addresses(code, call, list);
  change_conversions(code, call, list);
}

constexpr Colours c_colours{
    ".c",
    "auto bool break case char const continue default define do double else endif enum extern"
    " false float for goto if ifdef ifndef include inline int long return short signed sizeof"
    " static struct switch true typedef union unsigned void volatile while"};
constexpr Colours cpp_colours{
    ".cpp .cc .cxx .c++ .h .hpp .hh",
    "auto bool break case catch char class const constexpr continue default define delete do "
    "double else endif enum explicit extern false float for friend goto if ifdef ifndef "
    "include inline int long namespace new nullptr operator override private protected public"
    " return short signed sizeof static struct switch template this throw true try typedef "
    "typename union unsigned using virtual void volatile while"};

Syntax shared_syntax(bool is_cpp, std::vector<Swap> operators, std::vector<Swap> words) {
  using namespace marks;
  return {
      .marks = {{Token::Kind::Comment, "//", "\n", true}, block_comment, raw_string, string, character},
      .colours = is_cpp ? cpp_colours : c_colours,
      .has_preprocessor = true,
      .has_type_arguments = is_cpp,
      .has_pointers = true,
      .has_overloads = is_cpp,
      .own_location = "/proc/self/exe dirname( parent_path(",
      .test_frameworks = "gtest catch catch_test_macros doctest.h",
      .joining = Joining::Names,
      .files = {.project = "makefile cmakelists.txt .cbp .dev .vcxproj", .objects = ".gch .pch"},
      .edits = {.operators = std::move(operators),
                .words = std::move(words),
                .at_token = edit_reading,
                .switch_condition = "judge_edit == {}",
                .switch_prelude = edit_switch_reader},
  };
}

}  // namespace

const Syntax c_syntax = shared_syntax(false, {{"*", "* 1LL *", 6, fix_only}, {"==", "=", 7, fix_only}},
                                      {{"abs", "fabs", 3, fix_only}});

const Syntax cpp_syntax = shared_syntax(true, {{"*", "* 1LL *", 4, fix_only}}, {});

}  // namespace judge::native
