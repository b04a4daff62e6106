#include "kinds/call_outcome.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compare/value.hpp"
#include "grading/answers.hpp"
#include "grading/checking.hpp"
#include "grading/wording.hpp"
#include "kinds/call_doubt_wording.hpp"
#include "kinds/call_drivers.hpp"
#include "kinds/driving.hpp"
#include "kinds/text_answers.hpp"
#include "kinds/wording.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_shown_value = 100;

std::string shown_value(std::string_view value) {
  return value.empty() ? "nothing" : escape_line(shorten(value, longest_shown_value));
}

/// The other comparisons, and a checker, are about the text.
bool compares_values(const Step& step, const CallOutcome& seen) {
  const Comparison::Mode mode = step.rules->comparison.mode;
  return !seen.whole_value.empty() && !step.rules->checker &&
         (mode == Comparison::Mode::Lines || mode == Comparison::Mode::Tokens);
}

/// `std::out_of_range` may be written without its namespace, and a Java class without its package.
bool is_of_class(const CallOutcome& seen, std::string_view name) {
  return std::ranges::any_of(seen.classes, [&](std::string_view full) {
    return full == name || full.ends_with(fmt::format(".{}", name)) ||
           full.ends_with(fmt::format("::{}", name));
  });
}

bool is_text(std::string_view value) {
  return contains(std::array{Value::Kind::Text, Value::Kind::Word}, read_value(value).kind);
}

/// Most languages print a string without quotes, so `1.5` may be the answer for a number or for a string.
bool is_text_like_value(std::string_view wanted, const CallOutcome& seen) {
  return seen.whole_value.starts_with('"') && !is_text(wanted);
}

/// Whether the call turns what the student returns into a string.
bool makes_text_itself(std::string_view call) {
  return std::ranges::any_of(split_words("String( str( repr( JSON.stringify("),
                             [&](std::string_view start) { return call.starts_with(start); }) ||
         has_text(call, ".join(") || has_text(call, ".toFixed(");
}

/// Numerical libraries leave out the middle of a long array.
bool is_shortened_print(std::string_view wanted, const CallOutcome& seen) {
  return has_text(wanted, "...") && !has_text(seen.whole_value, "...");
}

/// For a value that matched the answer by a print which hides something. Only the reference can tell what the
/// answer means. Empty if the value stands.
Message hidden_difference(const StepContext& context, const std::string& call, std::string_view wanted,
                          const CallOutcome& seen) {
  const bool is_shortened = is_shortened_print(wanted, seen);
  if (!compares_values(context.step(), seen) || (!is_shortened && !is_text_like_value(wanted, seen))) {
    return {};
  }
  const std::vector<MessageValue> values{{"call", call}, {"got", shown_value(seen.whole_value)}};
  const CallSupport& calls = *context.language->support->calls;
  if (!context.problem().reference) {
    if (is_shortened) return {call_doubt::shortened_answer, values};
    // A declared type is seldom a slip, and a kit gives no marks.
    const bool may_be_slip = !name_rules_of(*context.language->support).types_lead &&
                             !context.problem().kit && !makes_text_itself(call);
    return may_be_slip ? Message(call_doubt::text_or_value, values) : Message();
  }
  const Blob report = reference_answers(context, Reuse::Yes).front();
  const CallOutcome model(report);
  if (!model.has_returned() || model.whole_value.empty()) return {};
  const Message wrong =
      Message(cause::wrong_return, values).within(cause::should_return, {{"expected", shown_value(wanted)}});
  if (!is_shortened) return is_text(model.whole_value) ? Message() : wrong;
  const auto difference =
      value_difference(model.whole_value, seen.whole_value, context.step().rules->comparison, calls.habits);
  if (!difference) return {};
  return difference->place ? wrong.within(cause::with_difference, {{"difference", difference->place.text}})
                           : wrong;
}

/// A value passes if its print is the answer, or if it equals the value that the answer spells. `place` is
/// set to where the two first differ.
Ruling rule_on_value(const StepContext& context, std::string_view wanted, const CallOutcome& seen,
                     Message& place) {
  const ValueHabits& habits = context.language->support->calls->habits;
  const bool is_truth =
      habits.truth_is_number && (wanted == "true" || wanted == "false") && !seen.whole_value.starts_with('"');
  std::string_view shown = is_truth && seen.value == "1"   ? "true"
                           : is_truth && seen.value == "0" ? "false"
                                                           : seen.value;
  Ruling ruling = check_output(context, std::string(wanted), std::string(shown));
  if (!ruling.accepted && compares_values(context.step(), seen)) {
    const auto difference =
        value_difference(wanted, seen.whole_value, context.step().rules->comparison, habits);
    if (!difference) return {.accepted = true};
    if ((place = difference->place)) {
      shown = seen.whole_value;
      ruling.difference = difference->offsets;
    }
  }
  if (std::max(wanted.size(), shown.size()) > longest_shown_value) {
    ruling.shown = {"value", std::string(wanted), std::string(shown)};
  } else {
    ruling.difference.reset();
  }
  return ruling;
}

}  // namespace

CallOutcome::CallOutcome(const Blob& report) {
  std::tie(kind, value) = split_first_line(report.view());
  if (const std::size_t blank = kind.find(' '); blank != std::string_view::npos) {
    whole_value = kind.substr(blank + 1);
    kind = kind.substr(0, blank);
  }
  if (!has_raised()) return;
  std::string_view names;
  std::tie(names, message) = split_first_line(value);
  classes = split(names, '\t');
  value = classes.front();
}

Blob answer_of_call(const Step& step, const CallOutcome& seen) {
  if (seen.has_raised()) return fmt::format("raised\n{}", seen.value);
  const bool print_lacks_part =
      compares_values(step, seen) && value_difference(seen.value, seen.whole_value, {}, {});
  return "returned\n" +
         answer_like(step, std::string(print_lacks_part ? seen.whole_value : seen.value)).str();
}

Ruling rule_on_call(const StepContext& context, const std::string& call, const CallOutcome& wanted,
                    const CallOutcome& seen) {
  Message place;
  Ruling ruling = wanted.has_returned() && seen.has_returned()
                      ? rule_on_value(context, wanted.value, seen, place)
                      : Ruling{.accepted = wanted.has_raised() && is_of_class(seen, wanted.value)};
  if (ruling.accepted && seen.has_returned()) {
    if (Message hidden = hidden_difference(context, call, wanted.value, seen)) {
      return {.message = std::move(hidden)};
    }
  }
  if (ruling.accepted) return ruling;
  Message did(seen.has_raised() ? cause::call_raised : cause::wrong_return,
              {{"call", call}, {"got", shown_value(seen.value)}});
  if (!seen.message.empty()) did = did.within(cause::with_error, {{"error", as_message(seen.message)}});
  const bool is_pattern = wanted.has_returned() && wants_patterns(context.step());
  const auto text = is_pattern ? as_expected_text(context.step(), std::string(wanted.value)) : std::nullopt;
  if (context.step().rules->checker && ruling.message) {
    ruling.message = did.within(cause::with_checker, {{"checker", ruling.message.text}});
    return ruling;
  }
  ruling.message = did.within(wanted.has_raised()   ? cause::should_raise
                              : is_pattern && !text ? cause::should_fit_pattern
                                                    : cause::should_return,
                              {{"expected", shown_value(text ? trim(text->view()) : wanted.value)}});
  if (place) ruling.message = ruling.message.within(cause::with_difference, {{"difference", place.text}});
  return ruling;
}

}  // namespace judge
