#include "base/text.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/unicode.hpp"
#include "base/units.hpp"
#include "base/wire.hpp"

using namespace judge;
using namespace std::string_literals;

TEST_CASE("a likely misspelling is found, and nothing for a distant word") {
  CHECK(closest_word("lmiits", {"tests", "limits"}) == "limits");
  CHECK(closest_word("TESTS", {"tests", "limits"}) == "tests");
  CHECK_FALSE(closest_word("banana", {"tests", "limits"}));
}

TEST_CASE("shortening never splits a character") {
  CHECK(shorten("作业", 4) == "作...");
  CHECK(shorten("abc", 3) == "abc");
}

TEST_CASE("a quoted word is one word to the shell") {
  CHECK(shell_quote("a/b-1.cpp") == "a/b-1.cpp");
  CHECK(shell_quote("it's $HOME") == "'it'\\''s $HOME'");
  CHECK(shell_quote("") == "''");
}

TEST_CASE("quantities need their unit") {
  CHECK(parse_duration("1.5s") == 1500ms);
  CHECK(parse_duration("500 ms") == 500ms);
  CHECK(parse_size("64MB") == 64'000'000);
  CHECK(parse_size("64MiB") == 64 * MiB);
  for (const char* wrong : {"1", "s", "-1s", "1..5s", "1 fortnight", "99999999999999999999s", ""}) {
    CHECK_FALSE(parse_duration(wrong));
  }
}

TEST_CASE("a score is rounded the same however its shares were summed") {
  double sum = 0;
  for (int share = 0; share < 7; ++share) sum += 100.0 / 7;
  CHECK(format_score(sum) == "100");
  CHECK(format_score(1.005) == "1.01");
  CHECK(format_score(100.0 / 3) == "33.33");
  CHECK(format_score(-0.001) == "0");
}

TEST_CASE("escaped text holds no control character and no stray byte") {
  CHECK(escape_controls("a\x1b[2J\0\xff\r\n\t作"s) == "a\\x1b[2J\\x00\\xff\\x0d\n\t作");
  CHECK(escape_controls("\xc2\x9b") == "\\u009b");
  CHECK(escape_controls("\xed\xa0\x80") == "\\xed\\xa0\\x80");
  CHECK(escape_controls("\xc0\x80") == "\\xc0\\x80");
  CHECK(escape_line("a\nb") == "a\\nb");
  CHECK(display_width("a作é") == 4);
}

TEST_CASE("a cut, overlong or too large character is invalid byte by byte") {
  CHECK(escape_controls("作\xe4\xbd") == "作\\xe4\\xbd");
  CHECK(escape_controls("\xe0\x80\xaf") == "\\xe0\\x80\\xaf");
  CHECK(escape_controls("\xf4\x90\x80\x80") == "\\xf4\\x90\\x80\\x80");
  CHECK(is_utf8("\0\uffff\U0010ffff"s));
}

TEST_CASE("combining marks take no column, and controls and stray bytes take one") {
  CHECK(display_width("e\u0301\u200b") == 1);
  CHECK(display_width("\u0e01\u0e34") == 1);
  CHECK(display_width("\u2705\U0001f600") == 4);
  CHECK(display_width("\t\xff\xc2\x9b") == 3);
}

TEST_CASE("splitting keeps empty pieces, but not empty words") {
  using Pieces = std::vector<std::string_view>;
  CHECK(split("", ',') == Pieces{""});
  CHECK(split(",a,,", ',') == Pieces{"", "a", "", ""});
  CHECK(split_lines("").empty());
  CHECK(split_lines("a\n\n") == Pieces{"a", ""});
  CHECK(split_words(" \t").empty());
  CHECK(split_words(" a \n b\v") == Pieces{"a", "b"});
  CHECK(trim(" \xa0x\r\n") == "\xa0x");
  CHECK(join({"", "{}", ""}, ",") == ",{},");
}

TEST_CASE("test data reads the same however it was saved") {
  for (const std::string& saved : {"1 2\n3\n"s, "1 2\r\n3\r\n"s,
                                   "\xEF\xBB\xBF"
                                   "1 2\r\n3"s,
                                   "1 2\r3\r"s,
                                   "\xFF\xFE"
                                   "1\0 \0"
                                   "2\0\r\0\n\0"
                                   "3\0"s,
                                   "\0"
                                   "1\0 \0"
                                   "2\0\n\0"
                                   "3\0\n"s}) {
    CHECK(clean_test_data(saved).view() == "1 2\n3\n");
  }
  CHECK(clean_test_data("\x01\0\r\n\x02"s).view() == "\x01\0\r\n\x02"s);
  CHECK(clean_test_data("").empty());
}

TEST_CASE("no encoding is guessed for a student's text") {
  CHECK(decode_text("Gr\xf6\xdf"
                    "e\r\n") == "Gr\\xf6\\xdfe\n");
  CHECK(decode_text("// Tr\xe8s bien") == "// Tr\\xe8s bien");
  CHECK(decode_or_keep("// Tr\xe8s bien\r\n") == "// Tr\xe8s bien\n");
  CHECK(decode_text("\xef\xbb\xbfGröße") == "Größe");
}

TEST_CASE("a stray byte is found wherever it lies in a long text") {
  for (std::size_t at = 0; at < 40; ++at) {
    CHECK(is_utf8(std::string(40, 'a').insert(at, "è")));
    CHECK(!is_utf8(std::string(40, 'a').insert(at, "\xe8")));
  }
}

TEST_CASE("staff's text in an unknown encoding is refused with its place") {
  CHECK(staff_text("\xff\xfe"
                   "a\0\xf6\0\r\0\n\0"s,
                   "a.txt") == "aö\n");
  CHECK_THROWS_WITH_AS(staff_text("ö\r\nö Tr\xe8s", "a.txt"),
                       "a.txt:2:5: this text is not UTF-8 (byte \\xe8); save the file as UTF-8, or state its "
                       "'encoding' in course.yaml, such as windows-1252 or gbk",
                       InputError);
}

TEST_CASE("a digest tells where one value ends") {
  CHECK(Hasher().add("ab").add("c").digest() != Hasher().add("a").add("bc").digest());
  CHECK(digest_of("").starts_with("0e5751c026e543b2"));
}

TEST_CASE("wire values come back, and a cut message is refused") {
  const std::string bytes = WireWriter()(7, std::vector<std::string>{"a", ""}).bytes();
  WireReader reader(bytes);
  CHECK(reader.next<int>() == 7);
  CHECK(reader.next<std::vector<std::string>>() == std::vector<std::string>{"a", ""});
  WireReader cut(std::string_view(bytes).substr(0, 2));
  CHECK_THROWS_AS(cut.next<int>(), JudgeError);
}
