#pragma once

// What the generators and validators share: strict numbers, and a failure that names its cause.

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

constexpr long long max_seed = 999'999'999'999'999'999;

// Parses a number strictly: a plus sign, a leading zero or a space is an error.
inline long long parse_number(const std::string& text, const std::string& name, long long low,
                              long long high) {
  const long long value = std::strtoll(text.c_str(), nullptr, 10);
  if (std::to_string(value) != text || value < low || value > high) {
    throw std::runtime_error(name + " must be a whole number from " + std::to_string(low) + " to " +
                             std::to_string(high) + ", not '" + text.substr(0, 20) + "'");
  }
  return value;
}

inline int parse_int(const std::string& text, const std::string& name, int low, int high) {
  return static_cast<int>(parse_number(text, name, low, high));
}

// The `main` of a generator. An exception becomes a message and exit code 2.
template <typename Generate>
int run_generator(int argc, char** argv, Generate generate) {
  try {
    generate(std::vector<std::string>(argv + 1, argv + argc));
    return 0;
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

// Reads standard input strictly: every line ends in LF, and words are separated by single spaces.
class StrictInput {
 public:
  std::vector<std::string> read_words(std::size_t count) {
    ++line_;
    std::vector<std::string> words(1);
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
      if (byte == EOF) throw std::runtime_error("the input ends too early");
      if (byte < ' ' || byte > '~') throw std::runtime_error("unexpected byte " + std::to_string(byte));
      if (byte == ' ') {
        words.emplace_back();
      } else {
        words.back() += static_cast<char>(byte);
      }
    }
    if (words.size() != count) {
      throw std::runtime_error(count == 1 ? "expected one word and no space"
                                          : "expected " + std::to_string(count) + " words, one space apart");
    }
    return words;
  }

  std::string read_word() { return read_words(1)[0]; }

  void read_end() {
    ++line_;
    if (std::getchar() != EOF) throw std::runtime_error("expected the end of the input");
  }

  int line() const { return line_; }

 private:
  int line_ = 0;
};

// The `main` of a validator. An exception becomes a message and exit code 1.
template <typename Validate>
int run_validator(Validate validate) {
  StrictInput input;
  try {
    validate(input);
    input.read_end();
    return 0;
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "line %d: %s\n", input.line(), error.what());
    return 1;
  }
}
