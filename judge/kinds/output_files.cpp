#include <fmt/format.h>
#include <fnmatch.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/wire.hpp"
#include "grading/checking.hpp"
#include "kinds/text_answers.hpp"
#include "kinds/wording.hpp"

namespace judge {
namespace {

using FileSet = std::map<std::string, Blob>;

Blob bundled(const FileSet& files) {
  WireWriter writer;
  for (const auto& [name, content] : files) writer(name, content.view());
  return writer.bytes();
}

FileSet unbundled(const Blob& bundle) {
  FileSet files;
  for (WireReader reader(bundle.view()); !reader.at_end();) {
    const auto name = reader.next<std::string>();
    files[name] = reader.next<std::string>();
  }
  return files;
}

bool has_control_bytes(std::string_view bytes) {
  return std::ranges::any_of(
      bytes, [](unsigned char c) { return c < ' ' && !is_space(static_cast<char>(c)) && c != '\x1b'; });
}

bool is_plain_text(std::string_view bytes) { return !has_control_bytes(bytes) && is_utf8(bytes); }

bool is_text_in_another_encoding(std::string_view bytes) {
  return !has_control_bytes(bytes) && !is_utf8(bytes);
}

/// A program may write UTF-8, or copy the bytes of a data file, so both sides of a comparison are decoded.
Blob decoded(const Blob& content) {
  return is_utf8(content.view()) ? content : Blob(decode_or_keep(content.view()));
}

/// An expected text file as its author meant it, whichever editor saved it.
Blob as_meant(const Blob& content) {
  std::string text = normalize_text(content.view());
  return is_plain_text(text) ? Blob(std::move(text)) : content;
}

bool has_wildcard(std::string_view name) { return name.find_first_of("*?[") != std::string_view::npos; }

bool name_matches(const std::string& pattern, const std::string& name) {
  return ::fnmatch(pattern.c_str(), name.c_str(), FNM_PERIOD) == 0;
}

Message binary_difference(std::string_view expected, std::string_view written) {
  const std::size_t at = std::ranges::mismatch(expected, written).in1 - expected.begin();
  const auto byte_of = [at](std::string_view bytes) {
    return at < bytes.size() ? fmt::format("0x{:02x}", static_cast<unsigned char>(bytes[at]))
                             : "the end of the file";
  };
  Message difference(cause::wrong_byte, {{"offset", at},
                                         {"hex", fmt::format("0x{:x}", at)},
                                         {"expected", byte_of(expected)},
                                         {"got", byte_of(written)}});
  if (expected.size() == written.size()) return difference;
  return difference.within(cause::with_sizes,
                           {{"size", plural(written.size(), "byte")}, {"expected_size", expected.size()}});
}

Ruling rule_on_file(const StepContext& context, const std::string& name, const Blob& expected,
                    const Blob& written) {
  const bool is_text = is_plain_text(expected.view());
  Ruling ruling =
      is_text ? check_output(context, expected, written) : Ruling{.accepted = expected == written};
  if (ruling.accepted) return ruling;
  if (!is_text) ruling.message = binary_difference(expected.view(), written.view());
  const std::string subject = "file " + escape_line(name);
  ruling.message = ruling.message.within(cause::in_file, {{"subject", subject}});
  ruling.shown = is_text ? ShownTexts{subject, expected, written} : ShownTexts{subject};
  return ruling;
}

/// The files that a run leaves under one name or pattern. There must be neither more nor fewer than expected.
class WrittenFiles : public Aspect {
 public:
  /// With `decodes`, an expected text that is not UTF-8 is in the stated encoding. Otherwise it is binary.
  explicit WrittenFiles(std::string pattern, bool decodes = false)
      : pattern_(std::move(pattern)), decodes_(decodes) {}

  std::string identity() const override {
    return "files " + pattern_ + (decodes_ ? " in " + stated_encoding() : "");
  }

  void adjust(const Problem&, RunRequest& request) const override { request.collect.push_back(pattern_); }

  std::optional<Blob> observe(const Problem&, const RunResult& run) const override {
    FileSet files;
    for (const auto& file : run.files) {
      if (name_matches(pattern_, file.name)) files[file.name] = file.content;
    }
    return bundled(files);
  }

  Blob as_answer(const StepContext& context, const Blob& observed) const override {
    if (observed.empty()) {
      throw ToolFailure("reference", *context.problem().reference, "wrote no file " + in_quotes(pattern_));
    }
    FileSet files = unbundled(observed);
    for (auto& [name, content] : files) {
      if (is_plain_text(content.view())) content = answer_like(context.step(), content);
    }
    return bundled(files);
  }

  std::optional<Ruling> rule(const StepContext& context, const Blob& answer,
                             const std::optional<Blob>& observed) const override {
    const auto fault = [](const std::string& name, const Wording& what) {
      return Ruling{.message = {what, {{"file", escape_line(name)}}}, .shown = ShownTexts{"files"}};
    };
    FileSet written = unbundled(observed.value_or(Blob()));
    for (const auto& [name, expected] : unbundled(answer)) {
      const auto file = written.extract(name);
      if (!file) return fault(name, cause::unwritten_file);
      Ruling ruling = decodes_ && is_text_in_another_encoding(expected.view())
                          ? rule_on_file(context, name, decoded(expected), decoded(file.mapped()))
                          : rule_on_file(context, name, expected, file.mapped());
      if (!ruling.accepted) return ruling;
    }
    if (!written.empty()) return fault(written.begin()->first, cause::unwanted_file);
    return std::nullopt;
  }

  std::vector<Asked> asked(const Blob& answer) const override {
    std::vector<Asked> files;
    for (const auto& [name, bytes] : unbundled(answer)) {
      const Blob content = decodes_ ? decoded(bytes) : bytes;
      const bool is_shown = !content.empty() && is_plain_text(content.view());
      files.push_back({"file " + escape_line(name), is_shown ? content.str() : plural(bytes.size(), "byte")});
    }
    return files;
  }

  void pack(const Blob& answer, KitEntry& entry) const override {
    const std::string folder =
        fmt::format("{}.expected/{}", entry.stem, entry.keys["output_files"].size() + 1);
    for (const auto& [name, content] : unbundled(answer)) {
      entry.files[folder + "/" + name] = content;
      entry.keys["output_files"][pattern_] = has_wildcard(pattern_) ? folder : folder + "/" + name;
      if (as_meant(content) != content || (!decodes_ && is_text_in_another_encoding(content.view()))) {
        entry.keys["verbatim"] = true;
      }
    }
  }

 private:
  std::string pattern_;
  bool decodes_;
};

/// A name stands for the one file that is given, and a pattern for those of the given files that it matches.
Expectation stated_files(const TestEntry& entry, Step& step, const std::string& pattern, const Yaml& value) {
  const bool is_verbatim = entry.keys.find("verbatim") && entry.keys.at("verbatim").flag();
  const auto paths = entry.paths(value);
  if (!has_wildcard(pattern) && (paths.size() > 1 || fs::is_directory(paths.front()))) {
    value.fail(fmt::format("name the one file that {} must equal", in_quotes(pattern)));
  }
  FileSet files;
  std::vector<fs::path> encoded;
  for (const auto& [own_name, content, origin] : entry.files(value)) {
    const std::string& name = has_wildcard(pattern) ? own_name : pattern;
    if (!name_matches(pattern, name)) continue;
    step.made_of.answers.push_back(origin);
    files[name] = is_verbatim ? content : as_meant(content);
    const bool decodes = !is_verbatim && is_text_in_another_encoding(files[name].view());
    if (decodes) encoded.push_back(origin);
    const Blob text = decodes ? decoded(files[name]) : files[name];
    if (is_plain_text(text.view())) check_pattern(step, text, value);
  }
  if (files.empty()) value.fail(fmt::format("no file here matches {}", in_quotes(pattern)));
  return {std::make_shared<WrittenFiles>(pattern, !encoded.empty()), bundled(files), encoded};
}

void read_output_files(const TestEntry& entry, Step& step) {
  const Yaml value = entry.keys.at("output_files");
  refuse_if_interactive(step, value);
  const std::size_t before = step.expect.size();
  if (value.is_map()) {
    for (const auto& [name, expected] : value.entries()) {
      step.expect.push_back(stated_files(entry, step, path_in_working_folder(name), expected));
    }
  } else {
    for (const Yaml& name : value.one_or_more()) {
      step.expect.push_back({std::make_shared<WrittenFiles>(path_in_working_folder(name))});
    }
  }
  if (step.expect.size() == before) value.fail("name at least one file here");
}

}  // namespace

TestKind output_files_kind() { return {{"output_files"}, read_output_files}; }

}  // namespace judge
