#pragma once

#include <sys/types.h>

#include <memory>
#include <string>
#include <string_view>

#include "base/utf8_locale.hpp"

struct archive;

namespace judge {

/// Makes a zip in memory. The same entries give the same bytes. Throws JudgeError.
class ZipWriter {
 public:
  ZipWriter();

  void add(const std::string& name, std::string_view content, mode_t mode = 0644);
  std::string finish() &&;

 private:
  void check(ssize_t status) const;

  Utf8Locale locale_;
  std::string bytes_;
  std::unique_ptr<archive, int (*)(archive*)> zip_;
};

}  // namespace judge
