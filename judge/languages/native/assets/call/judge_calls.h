/* What the calls of a C program use. It includes no header whose names could clash with the submission's. */
#pragma GCC system_header

int judge_is_wanted(const char* id);
void judge_unusable(const char* why);
void judge_make_call(void);

struct judge_no_value;
void judge_nothing(struct judge_no_value* value);
void judge_truth(int value);
void judge_signed(long long value);
void judge_unsigned(unsigned long long value);
void judge_character(char value);
void judge_float(float value);
void judge_real(long double value);
void judge_text(const char* value);
void judge_pointer(const void* value);

#define JUDGE_IS_VOID(...) __builtin_types_compatible_p(__typeof__(__VA_ARGS__), void)
#define JUDGE_PRINTER(value)                                                                                   \
  _Generic((value), _Bool: judge_truth, signed char: judge_signed, short: judge_signed, int: judge_signed,     \
           long: judge_signed, long long: judge_signed, unsigned char: judge_unsigned,                         \
           unsigned short: judge_unsigned, unsigned: judge_unsigned, unsigned long: judge_unsigned,            \
           unsigned long long: judge_unsigned, char: judge_character, float: judge_float, double: judge_real,  \
           long double: judge_real, char*: judge_text, const char*: judge_text,                                \
           struct judge_no_value*: judge_nothing, default: judge_pointer)
#define JUDGE_VALUE(...) \
  __builtin_choose_expr(JUDGE_IS_VOID(__VA_ARGS__), ((__VA_ARGS__), (struct judge_no_value*)0), (__VA_ARGS__))
#define JUDGE_REPORT(...) JUDGE_PRINTER(JUDGE_VALUE(__VA_ARGS__))(JUDGE_VALUE(__VA_ARGS__))
