/* Succeeds only if the case is not optimised, and the function after it is. It is both C and C++. */
#define TEST(name) int name(void)

TEST(is_case_optimised) {
  int known = 1;
  return __builtin_constant_p(known);
}

int main(void) {
  int known = 1;
  return is_case_optimised() || !__builtin_constant_p(known);
}
