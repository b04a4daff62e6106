#pragma once

#include <string>
#include <string_view>

namespace judge {

/// The text of one of the judge's own pages, without the listings of the student's sources. It is for an LMS
/// that cannot hand back HTML. Made from the page, it can neither miss a part nor show more.
std::string plain_text_of(std::string_view page);

}  // namespace judge
