#include "languages/native/includes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/native/assets.hpp"
#include "languages/native/parts.hpp"
#include "source/file_names.hpp"
#include "source/imports.hpp"

namespace judge::native {
namespace {

bool is_calls_header(const SandboxFile& file) {
  return file.name == cpp_calls_header && file.content.view() == native_asset("call/" + file.name);
}

/// Whether `#ifndef NAME` and `#define NAME` start here, for a name that no library heeds.
bool is_include_guard(const Code& code, std::size_t at) {
  const std::string_view name = code[at + 2].text;
  return code.is(at + 1, "ifndef") && code[at + 3].starts_line && code.is(at + 3, "#") &&
         code.is(at + 4, "define") && code.is(at + 5, name) && !name.starts_with('_') && has_text(name, "_H");
}

/// Where a backslash or a trigraph could carry a comment on to the next line, or end it early.
std::size_t first_unclear_offset(const Code& code) {
  const auto unclear = std::ranges::find_if(code.comments, [](const Token& comment) {
    return has_text(comment.text, "\\") || has_text(comment.text, "?\?/") || has_text(comment.text, "\r");
  });
  return unclear == code.comments.end() ? std::string_view::npos : unclear->offset;
}

class IncludeReader {
 public:
  IncludeReader(const BuildPlan& plan, const SandboxFile& source) : plan_(plan), files_{&source} {}

  HeaderSet leading() && {
    read_start(*files_.front());
    return headers_.contains(whole_library) ? HeaderSet{whole_library} : std::move(headers_);
  }

  std::optional<TranslationUnit> unit() && {
    TranslationUnit unit;
    // The list grows while its files are read.
    for (std::size_t next = 0; next < files_.size();) {
      const SandboxFile& file = *files_[next++];
      if (is_calls_header(file)) continue;
      unit.files.push_back(&file);
      const Code code = read_code(file.content.view(), cpp_language);
      for (std::size_t at = 0; at < code.size(); ++at) {
        if (!code.is(at, "#") || !(code[at + 1].text.starts_with("include") || code.is(at + 1, "import"))) {
          continue;
        }
        if (!is_include(code, at)) return std::nullopt;
        const Token& name = code[at + 2];
        if (const SandboxFile* own = file_beside(file, name)) {
          if (!contains(files_, own) && !take(*own)) return std::nullopt;
        } else if (may_be_replaced(name)) {
          return std::nullopt;
        } else if (!name.text.starts_with('<') || !is_standard_header(name.content)) {
          unit.needs_only_standard_headers = false;
        }
      }
    }
    return unit;
  }

 private:
  /// The compiler looks for a quoted name beside the including file first.
  const SandboxFile* file_beside(const SandboxFile& includer, const Token& name) const {
    if (!name.text.starts_with('"')) return nullptr;
    return find_named(plan_.files,
                      (fs::path(folder_part(includer.name)) / name.content).lexically_normal().string());
  }

  /// Whether the compiler might find another file of this name than the installed one.
  bool may_be_replaced(const Token& name) const {
    const auto fits = [&](const std::string& path) { return base_name(path) == base_name(name.content); };
    // The plan's folders come after the installed ones for a name in angle brackets.
    const bool is_found_first = name.text.starts_with('<') && is_known_header(name.content);
    return (!is_found_first && std::ranges::any_of(plan_.files, fits, &SandboxFile::name)) ||
           (plan_.libraries && std::ranges::any_of(plan_.libraries->files, [&](const auto& file) {
              return ends_with_path(file.first, name.content);
            }));
  }

  /// False if the file is too much to read. Each source of a hand-in could include the same large ones.
  bool take(const SandboxFile& file) {
    if (file.content.size() > allowance_) return false;
    allowance_ -= file.content.size();
    files_.push_back(&file);
    return true;
  }

  /// Whether the file holds nothing but includes that lead.
  bool read_start(const SandboxFile& file) {
    const Code code = read_code(file.content.view(), cpp_language);
    const std::size_t unclear = first_unclear_offset(code);
    std::size_t at = 0;
    while (code.is(at, "#") && code[at].starts_line && code[at + 2].offset < unclear) {
      if (is_include_guard(code, at) && code[at + 5].offset < unclear) {
        at += 6;
      } else if ((code.is(at + 1, "pragma") && code.is(at + 2, "once")) || code.is(at + 1, "line") ||
                 (is_include(code, at) && read_include(file, code[at + 2]))) {
        at += 3;
      } else {
        break;
      }
    }
    return at == code.size() && unclear == std::string_view::npos;
  }

  bool read_include(const SandboxFile& includer, const Token& name) {
    constexpr std::size_t most_files = 50;
    if (const SandboxFile* own = file_beside(includer, name)) {
      return !contains(files_, own) && files_.size() < most_files && take(*own) &&
             (read_start(*own) || is_calls_header(*own));
    }
    if (!is_known_header(name.content) || may_be_replaced(name)) return false;
    if (const HeaderSet one{std::string(name.content)}; parse_cost(one) > 0) headers_.insert(*one.begin());
    return true;
  }

  const BuildPlan& plan_;
  std::vector<const SandboxFile*> files_;
  Bytes allowance_ = 256 * KiB;
  HeaderSet headers_;
};

}  // namespace

HeaderSet leading_headers(const BuildPlan& plan, const SandboxFile& source) {
  return IncludeReader(plan, source).leading();
}

int leading_cost(const BuildPlan& plan) {
  int cost = 0;
  for (const auto& file : plan.files) {
    if (contains(plan.sources, file.name)) cost += parse_cost(leading_headers(plan, file));
  }
  return cost;
}

std::optional<TranslationUnit> translation_unit(const BuildPlan& plan, const SandboxFile& source) {
  return IncludeReader(plan, source).unit();
}

}  // namespace judge::native
