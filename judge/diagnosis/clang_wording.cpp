#include "diagnosis/clang_wording.hpp"

#include "diagnosis/rewording.hpp"

namespace judge {
namespace {

constexpr Rewording clang_messages[] = {
    {"'{}' file not found", "{0}: No such file or directory"},
    {"'main' must return 'int'", "'::main' must return 'int'"},
    {"undeclared identifier '{}'; did you mean 'std::",
     "'{0}' was not declared in this scope; did you mean 'std::{0}'"},
    {"undeclared identifier '{}'", "'{0}' undeclared; '{0}' was not declared in this scope"},
    {"expected '}'", "expected '}' at end of input"},
    {"invalid operands to binary expression", "no match for 'operator<<'", "cin{}<<"},
    {"invalid operands to binary expression", "no match for 'operator>>'", "cout{}>>"},
    {"invalid operands to binary expression ({}double", "invalid operands to binary % (have 'double", "%"},
    {"invalid operands to binary expression ({}float", "invalid operands to binary % (have 'float", "%"},
    {"invalid operands to binary expression ('{}' and",
     "no match for 'operator<' (operand types are '{0}' and", "sort"},
    {"expression is not assignable", "lvalue required as left operand of assignment"},
    {"array type {} is not assignable", "assignment to expression with array type"},
    {"expected expression", "'else' without a previous 'if'", "else"},
    {"expected ';' in 'for'", "expected ';' before ')'"},
    {"expected ';' at end of", "expected ';' after"},
    {"expected ')'", "expected ')' before"},
    {"expected ']'", "expected ']' before"},
    {"expected '(' after", "expected '(' before"},
    {"extraneous closing brace", "expected declaration before '}'"},
    {"function definition is not allowed here", "a function-definition is not allowed here"},
    {"unterminated /* comment", "unterminated comment"},
    {"subscripted value is not an array", "subscripted value is neither array"},
    {"no member named '{}'", "has no member named '{0}'"},
    {"'{}' statement not in loop", "{0} statement not within"},

    {"format specifies type '{}' but the argument has type '{}'",
     "format 'This format' expects argument of type '{0}', but argument 2 has type '{1}'"},
    {"more '%' conversions than data arguments", "format 'a %' expects a matching"},
    {"address of stack memory associated with", "address of local variable"},
    {"reference to stack memory associated with", "reference to local variable"},
    {"if statement has empty body", "suggest braces around empty body in an 'if'"},
    {"loop has empty body", "clause does not guard"},
    {"comparison against a string literal", "comparison with string literal"},
    {"result of an assignment as a condition", "assignment used as truth value"},
    {"variable '{}' is uninitialized when used", "'{0}' is used uninitialized"},
    {"variable '{}' is used uninitialized whenever", "'{0}' may be used uninitialized"},
    {"initialize the variable '{}' to silence", "'{0}' was declared here"},
};

}  // namespace

std::string in_gccs_words(std::string_view message, std::string_view code) {
  return in_plain_words(clang_messages, message, code).value_or(std::string(message));
}

}  // namespace judge
