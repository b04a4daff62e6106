#include "languages/rust/parts.hpp"
#include "source/outline.hpp"

namespace judge::rust {
namespace {

bool is_entry(const Outline& code, std::size_t at) {
  return code.is(at, "main") && code.is(at + 1, "(") && code.is(at - 1, "fn");
}

}  // namespace

const Syntax source_syntax{
    .marks = {marks::slash_comment,
              marks::block_comment,
              {Token::Kind::Literal, "r#\"", "\"#", false, true},
              {Token::Kind::Literal, "r\"", "\"", false, true},
              {Token::Kind::Literal, "\"", "\"", true, true},
              marks::character},
    .colours = {".rs",
                "as async await break const continue crate dyn else enum false fn for if impl in let loop"
                " match mod move mut pub ref return self Self static struct super trait true type unsafe "
                "use where while"},
    .has_lifetimes = true,
    .is_entry = is_entry,
    .needs_entry = true,
    .own_location = "current_exe",
    .import_words = "mod",
    .module_case = LetterCase::Decides,
    .files = {.project = "cargo.toml",
              .inherited = "Cargo.toml",
              .libraries = ".rlib",
              .tooling = "build.rs benches",
              .implied = "lib.rs",
              .folder_stems = "mod"},
};

}  // namespace judge::rust
