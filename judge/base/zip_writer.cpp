#include "base/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include "base/error.hpp"

namespace judge {

ZipWriter::ZipWriter() : zip_(archive_write_new(), archive_write_free) {
  const auto append = [](archive*, void* bytes, const void* data, std::size_t size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  check(archive_write_set_format_zip(zip_.get()));
  check(archive_write_set_options(zip_.get(), "zip:compression-level=1"));
  check(archive_write_set_bytes_in_last_block(zip_.get(), 1));
  check(archive_write_open(zip_.get(), &bytes_, nullptr, append, nullptr));
}

void ZipWriter::add(const std::string& name, std::string_view content, mode_t mode) {
  constexpr time_t fixed_time = 946'728'000;
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                            archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | mode);
  archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
  archive_entry_set_mtime(entry.get(), fixed_time, 0);
  check(archive_write_header(zip_.get(), entry.get()));
  if (!content.empty()) check(archive_write_data(zip_.get(), content.data(), content.size()));
}

std::string ZipWriter::finish() && {
  check(archive_write_close(zip_.get()));
  return std::move(bytes_);
}

void ZipWriter::check(ssize_t status) const {
  if (status < ARCHIVE_OK) {
    throw JudgeError(fmt::format("cannot make the zip: {}", archive_error_string(zip_.get())));
  }
}

}  // namespace judge
