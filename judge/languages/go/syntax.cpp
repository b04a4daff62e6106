#include "source/syntax.hpp"
#include "languages/go/parts.hpp"

namespace judge::go {

const Syntax source_syntax{
    .marks = {marks::slash_comment,
              marks::block_comment,
              {Token::Kind::Literal, "`", "`", false, true},
              marks::string,
              marks::character},
    .colours = {".go",
                "break case chan const continue default defer else fallthrough false for func go goto if "
                "import interface map nil package range return select struct switch true type var"},
    .import_words = "import",
    .quotes_modules = true,
    .joining = Joining::Always,
    .folders_are_packages = true,
    .files = {.project = "go.mod", .inherited = "go.mod", .test_suffix = "_test.go"},
};

}  // namespace judge::go
