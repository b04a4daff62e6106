#include "intake/unpack.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "intake/kits.hpp"
#include "intake/notebooks.hpp"
#include "source/source.hpp"

namespace judge {
namespace {

constexpr int deepest_archive = 3;
constexpr Bytes most_archived_by_one = 256 * MiB;
constexpr Bytes most_source_by_one = 16 * MiB;
constexpr std::size_t most_sources_by_one = 2000;
constexpr Bytes most_source_in_a_class = 1 * GiB;
constexpr Bytes most_documents_in_a_class = 2 * GiB;

/// How many more files of one sort may be read, and how many more bytes.
struct FileAllowance {
  std::size_t files;
  Bytes bytes;

  /// Counts a file of this size, if it fits.
  bool take(Bytes size) {
    if (files == 0 || size > bytes) return false;
    --files;
    bytes -= size;
    return true;
  }
};

/// What is left of one hand-in's limits.
struct HandInAllowance {
  Bundle* bundle = nullptr;
  ListAllowance listing{20'000, 512 * MiB};
  Bytes archived = most_archived_by_one;
  FileAllowance sources{most_sources_by_one, most_source_by_one};
  FileAllowance documents{30, 64 * MiB};
  FileAllowance data{2000, 8 * MiB};
};

std::vector<Entry*> entries_from(Bundle& bundle, std::size_t first) {
  std::vector<Entry*> entries;
  for (std::size_t i = first; i < bundle.entries.size(); ++i) entries.push_back(&bundle.entries[i]);
  return entries;
}

class Unpacker {
 public:
  explicit Unpacker(const IntakeOptions& options) : options_(options) {}

  /// Chooses which of a bundle's entries, from `first` on, to read. If not all fit the limits, the smallest
  /// are chosen, and those in build folders last.
  std::vector<Entry*> choose(HandInAllowance& allowance, std::size_t first, int depth) {
    std::vector<Entry*> chosen = entries_from(*allowance.bundle, first);
    std::ranges::stable_sort(chosen, {}, [](const Entry* entry) {
      return std::pair(is_in_build_folder(entry->name), entry->size);
    });
    std::erase_if(chosen, [&](Entry* entry) { return !admit(*entry, allowance, depth); });
    for (const Entry* entry : chosen) owners_[entry] = &allowance;
    return chosen;
  }

  void read(const Container& container, std::vector<Entry*> chosen, int depth) {
    container.read(std::move(chosen), [&](Entry& entry) {
      HandInAllowance& allowance = *owners_.at(&entry);
      if (archive_stem(entry.name)) {
        allowance.bundle->contain_faults("unpacking " + entry.path,
                                         [&] { open_inner(entry, allowance, depth + 1); });
      } else if (entry.content && !is_code_file(options_.languages, without_txt(entry.name))) {
        entry.attachment = std::exchange(entry.content, std::nullopt);
        if (documents_.contains(&entry)) {
          allowance.bundle->hand_in.documents.push_back({entry.name, *entry.attachment});
        }
      }
    });
  }

 private:
  bool admit(Entry& entry, HandInAllowance& allowance, int depth) {
    if (entry.kind != Entry::Kind::File) return false;
    if (archive_stem(entry.name)) {
      admit_archive(entry, allowance, depth);
    } else if (is_code_file(options_.languages, without_txt(entry.name))) {
      admit_source(entry, allowance);
    } else {
      return admit_document(entry, allowance) || admit_data(entry, allowance);
    }
    return entry.kind == Entry::Kind::File;
  }

  bool admit_document(const Entry& entry, HandInAllowance& allowance) {
    if (document_name(entry.name).empty()) return false;
    if (entry.size > class_documents_ || !allowance.documents.take(entry.size)) {
      if (std::exchange(allowance.documents.bytes, 0) > 0) {
        allowance.bundle->note(Note::Level::Info, wording::documents_left_out);
      }
      return false;
    }
    documents_.insert(&entry);
    class_documents_ -= entry.size;
    return true;
  }

  /// A small file may be one that the build or the program reads.
  static bool admit_data(const Entry& entry, HandInAllowance& allowance) {
    return entry.size <= largest_data_file && !is_compiled_file(entry.name) &&
           allowance.data.take(entry.size);
  }

  static void admit_archive(Entry& entry, HandInAllowance& allowance, int depth) {
    if (depth == deepest_archive) {
      entry.refuse(Message(wording::archives_too_deep, {{"most", deepest_archive}}));
    } else if (entry.size > allowance.archived) {
      entry.refuse(Message(wording::too_many_archives, {{"size", format_size(most_archived_by_one)}}));
    } else {
      allowance.archived -= entry.size;
    }
  }

  void admit_source(Entry& entry, HandInAllowance& allowance) {
    if (entry.size > largest_submission) {
      entry.refuse(Message(wording::source_too_large, {{"size", format_size(largest_submission)}}));
    } else if (!allowance.sources.take(entry.size)) {
      entry.refuse(Message(wording::too_many_sources,
                           {{"files", most_sources_by_one}, {"size", format_size(most_source_by_one)}}));
    } else {
      class_source_ += entry.size;
    }
    if (class_source_ > most_source_in_a_class) {
      throw InputError("it holds more than " + format_size(most_source_in_a_class) + " of source");
    }
  }

  /// Replaces an archive inside a hand-in by its entries, as if it were a folder of the same name.
  void open_inner(Entry& archive, HandInAllowance& allowance, int depth) {
    const Container container(std::exchange(archive.content, std::nullopt).value_or(Blob()));
    std::vector<Entry> inner;
    try {
      inner = container.list(allowance.listing);
    } catch (const InputError& error) {
      return archive.refuse(Message(wording::unreadable_entry, {{"cause", error.what()}}));
    }
    for (const Entry& entry : inner) {
      if (entry.kind == Entry::Kind::Folder) {
        allowance.bundle->folders.push_back(archive.name + "/" + entry.path);
      }
    }
    std::erase_if(inner, [](const Entry& entry) { return entry.kind == Entry::Kind::Folder; });
    if (inner.empty()) return archive.refuse(wording::empty_archive);
    archive.kind = Entry::Kind::Folder;
    for (auto& entry : inner) {
      entry.name = archive.name + "/" + entry.path;
      entry.path = archive.path + "/" + entry.path;
    }
    apply_ignore_patterns(inner, options_);
    const std::size_t first = allowance.bundle->entries.size();
    std::ranges::move(inner, std::back_inserter(allowance.bundle->entries));
    pass_over_kits(container, entries_from(*allowance.bundle, first), options_);
    read(container, choose(allowance, first, depth), depth);
  }

  const IntakeOptions& options_;
  std::map<const Entry*, HandInAllowance*> owners_;
  std::set<const Entry*> documents_;
  Bytes class_source_ = 0;
  Bytes class_documents_ = most_documents_in_a_class;
};

}  // namespace

void drop_excluded(std::vector<Entry>& entries, const fs::path& download, const IntakeOptions& options) {
  const fs::path root = fs::weakly_canonical(download);
  for (const auto& excluded : options.excluded) {
    const fs::path full = fs::weakly_canonical(fs::absolute(excluded));
    if (!is_within(full, root) || full == root) continue;
    const fs::path inside = full.lexically_relative(root);
    std::erase_if(entries, [&](const Entry& entry) { return is_within(entry.path, inside); });
  }
}

void apply_ignore_patterns(std::vector<Entry>& entries, const IntakeOptions& options) {
  for (std::string pattern : options.ignore) {
    if (pattern.ends_with('/')) pattern.pop_back();
    for (auto& entry : entries) {
      const bool named = is_within(entry.path, pattern) || base_name(entry.path) == pattern;
      if (named || ::fnmatch(pattern.c_str(), entry.path.c_str(), FNM_LEADING_DIR) == 0) {
        entry.pass_over(wording::named_by_ignore);
      }
    }
  }
}

void unpack_bundles(const Container& container, Layout& layout, const IntakeOptions& options) {
  std::vector<Entry*> all;
  for (auto& [key, bundle] : layout.bundles) {
    std::ranges::copy(entries_from(bundle, 0), std::back_inserter(all));
  }
  pass_over_kits(container, all, options);
  Unpacker unpacker(options);
  std::deque<HandInAllowance> allowances;
  std::vector<Entry*> chosen;
  for (auto& [key, bundle] : layout.bundles) {
    allowances.push_back({&bundle});
    std::ranges::copy(unpacker.choose(allowances.back(), 0, 0), std::back_inserter(chosen));
  }
  unpacker.read(container, std::move(chosen), 0);
  for (auto& [key, bundle] : layout.bundles) add_sources_of_notebooks(bundle);
}

}  // namespace judge
