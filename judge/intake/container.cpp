#include "intake/container.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/utf8_locale.hpp"
#include "intake/entry_names.hpp"

namespace judge {
namespace {

/// The archive is whole, but libarchive does not know its method of compression.
class UnknownCompression : public InputError {
 public:
  using InputError::InputError;
};

class ArchiveReader {
 public:
  ArchiveReader(const fs::path& path, std::string_view bytes)
      : archive_(archive_read_new(), archive_read_free) {
    // The streaming zip reader is left out. It ignores the central directory, and so cannot notice that a zip
    // is truncated.
    for (const auto enable :
         {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
          archive_read_support_format_7zip, archive_read_support_format_rar, archive_read_support_format_rar5,
          archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd}) {
      enable(archive_.get());
    }
    const int status = path.empty() ? archive_read_open_memory(archive_.get(), bytes.data(), bytes.size())
                                    : archive_read_open_filename(archive_.get(), path.c_str(), 16 * KiB);
    if (status != ARCHIVE_OK) fail();
  }

  /// Returns null after the last entry.
  archive_entry* next() {
    const Utf8Locale locale;
    archive_entry* header = nullptr;
    const int status = archive_read_next_header(archive_.get(), &header);
    if (status == ARCHIVE_EOF) return nullptr;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail();
    ++headers_read_;
    return header;
  }

  std::size_t headers_read() const { return headers_read_; }
  bool is_zip() const {
    return (archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
  }

  /// Unpacks no more than `size` bytes, because the size in an entry's header may be false.
  std::string content(Bytes size) {
    std::string bytes(size + 1, '\0');
    std::size_t filled = 0;
    while (filled <= size) {
      const auto count = archive_read_data(archive_.get(), bytes.data() + filled, bytes.size() - filled);
      if (count < 0) fail();
      if (count == 0) break;
      filled += count;
    }
    if (filled != size) throw InputError("damaged: its size is not what the archive says");
    bytes.pop_back();
    return bytes;
  }

 private:
  [[noreturn]] void fail() const {
    const char* cause = archive_error_string(archive_.get());
    if (cause != nullptr && has_text(cause, "Unsupported ZIP compression method")) {
      throw UnknownCompression(
          fmt::format("it is compressed with {}, which the judge cannot read; unzip it and grade the folder",
                      has_text(cause, "deflation-64") ? "Deflate64" : "a rare method"));
    }
    throw InputError(fmt::format("damaged, or not a whole zip, tar, 7z or rar archive ({})",
                                 trim(cause != nullptr ? cause : "cut short")));
  }

  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::size_t headers_read_ = 0;
};

Entry describe_header(archive_entry* header) {
  const Utf8Locale locale;
  Entry entry;
  const char* path = archive_entry_pathname(header);
  entry.path = path != nullptr ? path : "(an entry with a damaged name)";
  entry.size = std::max<la_int64_t>(archive_entry_size(header), 0);
  const auto type = archive_entry_filetype(header);
  if (path == nullptr) {
    entry.refuse(wording::unreadable_name);
  } else if (type == AE_IFDIR) {
    entry.kind = Entry::Kind::Folder;
  } else if (type == AE_IFLNK || archive_entry_hardlink(header) != nullptr) {
    entry.refuse(wording::link_not_followed);
  } else if (type != AE_IFREG) {
    entry.refuse(wording::special_file);
  } else if (archive_entry_is_encrypted(header) != 0) {
    entry.refuse(wording::locked_entry);
  }
  return entry;
}

}  // namespace

std::vector<Entry> Container::list(ListAllowance& allowance) const {
  if (is_folder()) return list_folder(path_);
  const ListAllowance given = allowance;
  ArchiveReader reader(path_, bytes_.view());
  std::vector<Entry> entries;
  while (archive_entry* header = reader.next()) {
    if (allowance.entries == 0) throw InputError(fmt::format("it holds more than {} entries", given.entries));
    --allowance.entries;
    entries.push_back(describe_header(header));
    entries.back().number = reader.headers_read();
    const Bytes streamed = reader.is_zip() ? 0 : entries.back().size;
    if (streamed > allowance.streamed) {
      throw InputError("it unpacks to more than " + format_size(given.streamed));
    }
    allowance.streamed -= streamed;
  }
  tidy_archive_names(entries);
  return entries;
}

void Container::read(std::vector<Entry*> wanted, const std::function<void(Entry&)>& on_read) const {
  std::ranges::stable_sort(wanted, {}, &Entry::number);
  std::optional<ArchiveReader> reader;
  const auto unpack = [&](const Entry& entry) {
    if (!reader) reader.emplace(path_, bytes_.view());
    while (reader->headers_read() < entry.number) {
      if (reader->next() == nullptr) throw InputError("the archive changed while it was read");
    }
    return reader->content(entry.size);
  };
  const bool from_folder = is_folder();
  for (Entry* entry : wanted) {
    try {
      entry->content = from_folder ? read_listed_file(*entry) : Blob(unpack(*entry));
    } catch (const InputError& error) {
      // If the whole download uses an unknown compression, no student must lose a mark over it.
      if (!path_.empty() && dynamic_cast<const UnknownCompression*>(&error) != nullptr) throw;
      entry->refuse(Message(wording::unreadable_entry, {{"cause", error.what()}}));
      // A reader is unusable after an error. The next entry may be another student's, so it gets a new
      // reader.
      reader.reset();
      continue;
    }
    on_read(*entry);
  }
}

std::optional<std::string_view> archive_stem(std::string_view name) {
  const std::string lower = to_lower(name);
  for (const std::string_view extension :
       {".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".tar.zst", ".7z", ".rar"}) {
    if (lower.ends_with(extension)) return name.substr(0, name.size() - extension.size());
  }
  return std::nullopt;
}

}  // namespace judge
