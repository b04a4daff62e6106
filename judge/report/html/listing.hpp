#pragma once

#include <string>
#include <vector>

#include "model/program.hpp"
#include "model/result.hpp"
#include "report/html/page.hpp"

// Numbered lines of a user's text, as HTML.

namespace judge {

/// The input, both outputs with their first difference marked, and standard error.
std::string evidence_html(const Evidence& evidence, Verdict verdict);

/// A test's input and expected output, as far as it has them.
std::string preview_html(const Excerpt& input, const Excerpt& expected);

/// What findings.mustache shows of one finding: its place, its text and its line of code.
PageData finding_data(const Finding& finding);

/// Each file, with the lines that findings point at marked. Enormous files are cut, with a remark.
std::string sources_html(const std::vector<SourceFile>& files, const std::vector<Finding>& findings);

}  // namespace judge
