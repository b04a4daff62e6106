#include "expression.hpp"

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <stdexcept>

namespace twenty_four {
namespace {

struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Twin {
  std::string_view utf8;
  char ascii;
};

// Times, divided by, minus, no-break space, ideographic space, byte-order mark.
constexpr Twin twins[] = {{"\xC3\x97", '*'}, {"\xC3\xB7", '/'},     {"\xE2\x88\x92", '-'},
                          {"\xC2\xA0", ' '}, {"\xE3\x80\x80", ' '}, {"\xEF\xBB\xBF", ' '}};

// Removes the first character from `text`, and returns it as ASCII if it has such a form.
char take_character(std::string_view& text) {
  for (const Twin& twin : twins) {
    if (text[0] != twin.utf8[0] || text.substr(0, twin.utf8.size()) != twin.utf8) continue;
    text.remove_prefix(twin.utf8.size());
    return twin.ascii;
  }
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  if (text.size() >= 3 && byte(0) == 0xEF && (byte(1) & 0xC0) == 0x80 && (byte(2) & 0xC0) == 0x80) {
    const int code_point = 0xF000 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F);
    if (code_point >= 0xFF01 && code_point <= 0xFF5E) {  // the full-width copy of ASCII
      text.remove_prefix(3);
      return static_cast<char>(code_point - 0xFF01 + '!');
    }
  }
  const char first = text[0];
  text.remove_prefix(1);
  return first == '\t' || first == '\r' ? ' ' : first;
}

std::string to_ascii(std::string_view text) {
  std::string ascii;
  while (!text.empty()) ascii += take_character(text);
  return ascii;
}

bool is_word_character(char c) {
  return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

bool is_operator(char c) { return c == '+' || c == '-' || c == '*' || c == '/'; }

int binding_power(char c) { return c == '(' ? 0 : c == '+' || c == '-' ? 1 : 2; }

// Describes a word or a single character for an error message.
std::string describe(std::string_view symbol) {
  constexpr std::size_t longest = 12;
  if (symbol.empty()) return "the end";
  if (symbol[0] >= ' ' && symbol[0] <= '~') {
    return "'" + std::string(symbol.substr(0, longest)) + (symbol.size() > longest ? "...'" : "'");
  }
  char name[16];
  std::snprintf(name, sizeof name, "byte 0x%02X", static_cast<unsigned char>(symbol[0]));
  return name;
}

// The shunting-yard algorithm. It does not recurse, so brackets may nest to any depth.
class Parser {
 public:
  explicit Parser(std::string_view ascii) : rest_(ascii) { advance(); }

  Expression parse() {
    if (symbol_.empty()) throw Fault("bad syntax: the expression is empty");
    for (read_operand(); !symbol_.empty() && is_operator(symbol_[0]); read_operand()) {
      flush(binding_power(symbol_[0]));
      pending_ += symbol_[0];
      advance();
    }
    if (accept("=")) {
      if (!accept("24")) fail("24 after '='");
      if (!symbol_.empty()) fail("nothing after '=24'");
    }
    if (!symbol_.empty()) fail("one of + - * /");
    flush(1);
    if (!pending_.empty()) throw Fault("bad syntax: a '(' is never closed");
    return output_;
  }

 private:
  // A card, with the brackets that open before it and close after it.
  void read_operand() {
    while (accept("(")) pending_ += '(';
    if (symbol_ == "-" || symbol_ == "+") fail("a card or '(' (signs are not allowed)");
    if (symbol_.empty() || !is_word_character(symbol_[0])) fail("a card or '('");
    const int rank = parse_card(symbol_);
    if (rank == 0) throw Fault("wrong cards: " + describe(symbol_) + " is not a card");
    if (++cards_ > 4) throw Fault("wrong cards: it uses more than four");
    output_.push_back({0, rank});
    for (advance(); accept(")"); pending_.pop_back()) {
      flush(1);
      if (pending_.empty()) throw Fault("bad syntax: a ')' has no '('");
    }
  }

  void flush(int power) {
    for (; !pending_.empty() && binding_power(pending_.back()) >= power; pending_.pop_back()) {
      output_.push_back({pending_.back(), 0});
    }
  }

  void advance() {
    while (!rest_.empty() && rest_[0] == ' ') rest_.remove_prefix(1);
    std::size_t length = 0;
    while (length < rest_.size() && is_word_character(rest_[length])) ++length;
    symbol_ = rest_.substr(0, std::max<std::size_t>(length, 1));
    rest_.remove_prefix(symbol_.size());
  }

  bool accept(std::string_view symbol) {
    if (symbol_ != symbol) return false;
    advance();
    return true;
  }

  [[noreturn]] void fail(const std::string& expected) const {
    throw Fault("bad syntax: expected " + expected + ", found " + describe(symbol_));
  }

  std::string_view rest_;
  std::string_view symbol_;  // a word or one other character; empty at the end
  std::string pending_;      // open brackets, and operators that wait for their right side
  Expression output_;
  int cards_ = 0;
};

std::string sorted_list(std::vector<int> numbers) {
  std::sort(numbers.begin(), numbers.end());
  std::string text;
  for (const int number : numbers) text += (text.empty() ? "" : " ") + std::to_string(number);
  return text;
}

std::string fault_in_cards(const Expression& expression, const std::array<int, 4>& hand) {
  std::vector<int> used;
  for (const Token& token : expression) {
    if (token.operation == 0) used.push_back(token.rank);
  }
  if (std::is_permutation(used.begin(), used.end(), hand.begin(), hand.end())) return "";
  return "wrong cards: it uses " + sorted_list(used) + ", not " + sorted_list({hand.begin(), hand.end()});
}

std::string fault_in_value(const Expression& expression) {
  const auto value = evaluate<int>(expression, [](int rank) { return rank; });
  if (!value) return "not 24: it divides by zero";
  const auto [top, bottom] = *value;
  if (top == 24 * bottom) return "";
  const int divisor = std::gcd(top, bottom) * (bottom < 0 ? -1 : 1);
  return "not 24: it makes " + std::to_string(top / divisor) +
         (bottom == divisor ? "" : "/" + std::to_string(bottom / divisor));
}

}  // namespace

int parse_card(std::string_view text) {
  const std::string name = to_ascii(text);
  if (name == "A" || name == "a") return 1;
  if (name == "J" || name == "j") return 11;
  if (name == "Q" || name == "q") return 12;
  if (name == "K" || name == "k") return 13;
  int rank = 13;
  while (rank > 0 && name != std::to_string(rank)) --rank;
  return rank;
}

Reading parse_expression(std::string_view text) {
  try {
    return {Parser(to_ascii(text)).parse(), ""};
  } catch (const Fault& fault) {
    return {{}, fault.what()};
  }
}

Reading read_solution(std::string_view text, const std::array<int, 4>& hand) {
  Reading reading = parse_expression(text);
  if (reading.fault.empty()) reading.fault = fault_in_cards(reading.expression, hand);
  if (reading.fault.empty()) reading.fault = fault_in_value(reading.expression);
  return reading;
}

}  // namespace twenty_four
