#include "intake/class_intake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "intake/entry_names.hpp"
#include "intake/matching.hpp"
#include "intake/unpack.hpp"
#include "model/kit_files.hpp"

namespace judge {
namespace {

constexpr ListAllowance download_allowance{250'000, 8 * GiB};

void note_circumstances(Bundle& bundle) {
  if (has_escaped_bytes(bundle.hand_in.id + bundle.hand_in.name)) {
    bundle.note(Note::Level::Flag, wording::name_not_utf8);
  }
  if (!bundle.partners.empty()) {
    bundle.note(Note::Level::Info,
                Message(wording::handed_in_as_group, {{"count", bundle.partners.size() + 1}}));
  }
}

void list_ignored(const Bundle& bundle, std::vector<IgnoredEntry>& ignored) {
  const bool is_earlier =
      bundle.hand_in.is_earlier_attempt && std::ranges::all_of(bundle.partners, &HandIn::is_earlier_attempt);
  for (const auto& entry : bundle.entries) {
    if (is_earlier && entry.kind != Entry::Kind::Folder && !entry.is_in_project) {
      ignored.push_back(
          {.path = entry.path, .reason = wording::earlier_attempt, .student = bundle.hand_in.id});
      continue;
    }
    if (entry.kind == Entry::Kind::Folder || (entry.kind == Entry::Kind::File && entry.content)) continue;
    // A kit's record stands for its many files.
    if (entry.is_in_project ||
        (entry.reason.is(wording::from_kit) && base_name(entry.path) != kit_record_name)) {
      continue;
    }
    ignored.push_back({.path = entry.path,
                       .reason = entry.reason ? entry.reason : Message(wording::not_source),
                       .student = bundle.hand_in.id});
  }
}

void list_stray(const Entry& entry, std::vector<IgnoredEntry>& ignored) {
  if (entry.kind == Entry::Kind::Folder) return;
  if (entry.kind != Entry::Kind::File) {
    ignored.push_back({entry.path, entry.reason, entry.kind == Entry::Kind::Refused});
    return;
  }
  constexpr std::array<std::string_view, 9> staff_files{"",     ".md",  ".txt",  ".yaml", ".yml",
                                                        ".csv", ".tsv", ".json", ".html"};
  const bool suspect = !contains(staff_files, to_lower(fs::path(entry.path).extension().string()));
  const bool is_for_verify = entry.path == expected_verdicts_file;
  ignored.push_back(
      {entry.path, is_for_verify ? wording::expected_verdicts : wording::in_no_hand_in, suspect});
}

void add_hand_ins(Bundle& bundle, std::vector<HandIn>& hand_ins) {
  for (auto& partner : bundle.partners) {
    partner.programs = bundle.hand_in.programs;
    partner.documents = bundle.hand_in.documents;
    partner.notes = bundle.hand_in.notes;
    partner.open_question = bundle.hand_in.open_question;
    partner.fault = bundle.hand_in.fault;
    hand_ins.push_back(std::move(partner));
  }
  hand_ins.push_back(std::move(bundle.hand_in));
}

void join_attempts(std::vector<HandIn>& hand_ins) {
  std::map<std::pair<std::string, std::vector<std::string>>, std::vector<HandIn>> earlier;
  for (HandIn& hand_in : hand_ins) {
    if (hand_in.is_earlier_attempt) earlier[{hand_in.id, hand_in.other_ids}].push_back(hand_in);
  }
  std::erase_if(hand_ins, std::mem_fn(&HandIn::is_earlier_attempt));
  for (HandIn& last : hand_ins) {
    last.earlier_attempts = earlier[{last.id, last.other_ids}];
    last.notes_on_attempt = last.notes.size();
  }
}

/// In some LMSs students type their own ids, so two may share one.
void separate_equal_ids(std::vector<HandIn>& hand_ins) {
  std::map<std::string, int> uses;
  std::map<std::string, int> seen;
  for (const auto& hand_in : hand_ins) ++uses[hand_in.id];
  for (auto& hand_in : hand_ins) {
    if (uses[hand_in.id] == 1) continue;
    hand_in.notes.push_back({Note::Level::Flag, "", Message(wording::duplicate_id, {{"id", hand_in.id}})});
    hand_in.id += fmt::format("#{}", ++seen[hand_in.id]);
  }
}

void check_assignments(const Layout& layout, const IntakeOptions& options) {
  for (const auto& assignment : options.assign) {
    const auto is_named = [&](const Entry& entry) {
      return entry.content && is_within(entry.path, assignment.first);
    };
    if (std::ranges::none_of(
            layout.bundles, [&](auto& pair) { return std::ranges::any_of(pair.second.entries, is_named); })) {
      throw InputError(
          fmt::format("no source file is at {}, which --assign names; give the path as the list of ignored "
                      "entries has it",
                      assignment.first));
    }
  }
}

Layout read_layout(const fs::path& path, const IntakeOptions& options) {
  const Container container(path);
  ListAllowance allowance = download_allowance;
  std::vector<Entry> entries = container.list(allowance);
  drop_excluded(entries, path, options);
  apply_ignore_patterns(entries, options);
  // Ignored entries are set aside first, so that an ignored folder is not taken for a student.
  const auto is_wanted = [](const Entry& entry) { return !entry.reason.is(wording::named_by_ignore); };
  const auto tail = std::stable_partition(entries.begin(), entries.end(), is_wanted);
  const std::vector<Entry> unwanted(tail, entries.end());
  entries.erase(tail, entries.end());
  const std::string name = fs::weakly_canonical(path).filename().string();
  Layout layout = sort_by_student(container, std::move(entries), archive_stem(name).value_or(name), options);
  layout.strays.insert(layout.strays.end(), unwanted.begin(), unwanted.end());
  if (layout.bundles.empty()) {
    throw InputError(options.problems.size() == 1
                         ? "it holds no hand-in: no LMS's files, no folder for a student, and no source file"
                         : "it holds no LMS's files and no folder for a student; if each file is one "
                           "student's, name the problem with -p");
  }
  unpack_bundles(container, layout, options);
  check_assignments(layout, options);
  return layout;
}

/// The layout of a class whose only student handed in this folder or archive.
Layout read_own_layout(const fs::path& path, const IntakeOptions& options) {
  const bool is_folder = fs::is_directory(path);
  const fs::path whole = fs::canonical(path);
  std::vector<Entry> entries{{.path = readable_name(whole.filename().string()), .origin = whole}};
  if (is_folder) {
    entries = list_folder(path);
    drop_excluded(entries, path, options);
  } else {
    entries.front().size = fs::file_size(path);
  }
  Layout layout{"folders"};
  const std::string student = "you";
  layout.bundles[student].hand_in.id = student;
  for (const Entry& entry : entries) layout.give(student, entry, entry.path);
  unpack_bundles(Container(is_folder ? whole : whole.parent_path()), layout, options);
  return layout;
}

Layout read_download(const fs::path& path, const IntakeOptions& options) {
  try {
    std::error_code error;
    if (!fs::exists(path, error)) throw InputError(error ? error.message() : "no such file or folder");
    if (!fs::is_directory(path) && language_of_file(options.languages, path.string()) != nullptr) {
      throw InputError("it is one source file, not a class; use `judge run` for that");
    }
    return read_layout(path, options);
  } catch (const InputError& error) {
    if (error.has_position()) throw;
    throw InputError(fmt::format("{}: {}", display_path(path), error.what()));
  }
}

ClassIntake match_hand_ins(Layout&& layout, const IntakeOptions& options) {
  const Matcher matcher(options);
  ClassIntake intake{layout.name};
  for (auto& [key, bundle] : layout.bundles) {
    bundle.contain_faults("matching " + key, [&, &own = bundle] {
      matcher.match(own);
      matcher.flag_entries(own);
      note_circumstances(own);
    });
    if (!bundle.hand_in.fault.empty()) bundle.hand_in.programs.assign(options.problems.size(), std::nullopt);
    list_ignored(bundle, intake.ignored);
    add_hand_ins(bundle, intake.hand_ins);
  }
  for (const auto& entry : layout.strays) list_stray(entry, intake.ignored);
  join_attempts(intake.hand_ins);
  separate_equal_ids(intake.hand_ins);
  std::ranges::stable_sort(intake.ignored, {}, &IgnoredEntry::path);
  return intake;
}

}  // namespace

ClassIntake read_class(const fs::path& path, const IntakeOptions& options) {
  return match_hand_ins(read_download(path, options), options);
}

ClassIntake read_hand_in(const fs::path& path, const IntakeOptions& options) {
  if (!fs::exists(path)) throw InputError(display_path(path) + ": no such file or folder");
  return match_hand_ins(read_own_layout(path, options), options);
}

}  // namespace judge
