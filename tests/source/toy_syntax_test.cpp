#include <doctest/doctest.h>

#include "source/code_tree.hpp"

// A language that exists only in this file, to show that reading sources needs no change elsewhere.

namespace judge {
namespace {

const Syntax toy_syntax{
    .marks = {{Token::Kind::Comment, "--", "\n"}, {Token::Kind::Literal, "[[", "]]"}},
    .is_entry = [](const Outline& code, std::size_t at) { return code.is(at, "begin"); },
    .needs_entry = true,
    .import_words = "borrow",
    .files = {.project = "toybox"},
};

const RegisteredLanguage toy_support({.family = "toy-syntax", .rank = 1000, .syntax = &toy_syntax});

TEST_CASE("a language that registers itself has its own comments, entry point, imports and file names") {
  const std::vector<Language> languages{{.extensions = {".toy"}, .support = &toy_support, .run = {"{main}"}}};
  const Source game =
      study_source({"game.toy", std::string("borrow board -- borrow dice\nbegin")}, languages);
  const Source board = study_source({"board.toy", std::string("say [[begin]] -- begin\nmain()")}, languages);
  const Source dice = study_source({"dice.toy", std::string("import board")}, languages);
  CHECK(game.can_start);
  CHECK_FALSE(board.can_start);
  CHECK(dice.references.empty());
  const CodeTree tree({{&game}, {&board}, {&dice}});
  CHECK(tree.reached_from({0}) == Indices{0, 1});
  CHECK(is_project_file("src/Toybox"));
}

}  // namespace
}  // namespace judge
