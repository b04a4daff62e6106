#pragma once

#include <clocale>

namespace judge {

/// Gives this thread a UTF-8 locale while the object exists. libarchive converts names to and from the
/// locale's encoding, and loses names that the encoding cannot represent.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    earlier_ = ::uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { ::uselocale(earlier_); }

 private:
  locale_t earlier_;
};

}  // namespace judge
