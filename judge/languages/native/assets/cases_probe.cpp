// Succeeds only if the case is not optimised, and the function after it is.
#define TEST(name) int name()

TEST(is_case_optimised) {
  int known = 1;
  return __builtin_constant_p(known);
}

int main() {
  int known = 1;
  return is_case_optimised() || !__builtin_constant_p(known);
}
