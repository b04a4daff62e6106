#include "kinds/driving.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "kinds/wording.hpp"

namespace judge {

void add_request(RunRequest& request, std::string text) {
  request.files.push_back({request_file, std::move(text)});
  request.collect.emplace_back(report_file);
}

std::string as_message(std::string_view text) {
  constexpr std::size_t longest = 600;
  const std::string start = shorten(trim(text), longest);
  auto lines = list_of(split_lines(start), [](std::string_view line) { return escape_line(trim(line)); });
  std::erase(lines, "");
  return replace_all(join(lines, "; "), ":; ", ": ");
}

void set_driver(Step& step, std::shared_ptr<const Driver> driver) {
  Recipe recipe = step.build ? *step.build : Recipe();
  recipe.driver = std::move(driver);
  step.build = std::make_shared<Recipe>(std::move(recipe));
}

void add_files(ProvidedFiles& files, const ProvidedFiles& more) {
  for (const auto& [language, list] : more) std::ranges::copy(list, std::back_inserter(files[language]));
}

const Driver* driver_of(const Step& step) { return step.build ? step.build->driver.get() : nullptr; }

RunFailure early_exit(std::string_view what) {
  return {Verdict::RE, Cause::None, {cause::early_exit, {{"what", what}}}};
}

}  // namespace judge
