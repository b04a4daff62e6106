// Each instance is worked out afresh, just within the compiler's own limit on steps.
template <int N>
constexpr long spin() {
  long sum = 0;
  for (int a = 0; a < 1000; ++a)
    for (int b = 0; b < 1000; ++b) sum += N;
  return sum;
}
template <int N>
struct Chain {
  static constexpr long value = spin<N>() + Chain<N - 1>::value;
};
template <>
struct Chain<0> {
  static constexpr long value = 0;
};
int main() { return Chain<200>::value == 0; }
