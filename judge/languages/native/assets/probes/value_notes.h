/* Goes before a C or C++ source in which the variables of one line were wrapped in JUDGE_NOTE. When a sanitizer
   stops the program, their values are printed. It includes nothing, so that it takes none of the source's names. */
#ifndef JUDGE_NOTE
#define JUDGE_NOTE(x) \
  (*(__typeof__(x)*)judge_note(#x, (unsigned long)&(x), sizeof(x), __builtin_classify_type(x), \
                               (__typeof__(x))-1 < 1, __builtin_frame_address(0)))
#define JUDGE_UNCHECKED __attribute__((no_sanitize("address", "undefined")))
#define JUDGE_SHARED __attribute__((weak)) JUDGE_UNCHECKED
#ifdef __cplusplus
extern "C" {
#endif
long judge_write(int, const void*, unsigned long) __asm__("write");

struct judge_variable {
  const char* name;
  unsigned long address, size;
  int type, is_signed;
  void* frame;
};
__attribute__((weak)) struct judge_variable judge_variables[8];
__attribute__((weak)) void* judge_frame;
__attribute__((weak)) int judge_has_many_frames;

JUDGE_SHARED void* judge_note(const char* name, unsigned long address, unsigned long size, int type, int is_signed,
                              void* frame) {
  struct judge_variable* one = judge_variables;
  if (judge_frame && judge_frame != frame) judge_has_many_frames = 1;
  judge_frame = frame;
  while (one < judge_variables + 7 && one->name && one->name != name && __builtin_strcmp(one->name, name)) ++one;
  one->name = name;
  one->address = address;
  one->size = size;
  one->type = type;
  one->is_signed = is_signed;
  one->frame = frame;
  return (void*)address;
}

JUDGE_SHARED void judge_show(const struct judge_variable* one) {
  enum { real_type = 8, filler = 0xFE };
  const unsigned char* bytes = (const unsigned char*)one->address;
  char value[48], line[160];
  long whole;
  if (one->size > sizeof(long)) return;
  whole = one->size == 1 ? *(const signed char*)bytes : one->size == 2 ? *(const short*)bytes
        : one->size == 4 ? *(const int*)bytes : *(const long*)bytes;
  if (!one->is_signed && one->size < sizeof(long)) whole &= (1L << 8 * one->size) - 1;
  if (one->size >= 4 && bytes[0] == filler && bytes[1] == filler && bytes[2] == filler && bytes[3] == filler) {
    __builtin_snprintf(value, sizeof value, "has no value yet");
  } else if (one->type == real_type && one->size == sizeof(float)) {
    __builtin_snprintf(value, sizeof value, "= %.7g", (double)*(const float*)bytes);
  } else if (one->type == real_type) {
    __builtin_snprintf(value, sizeof value, "= %.15g", *(const double*)bytes);
  } else if (one->size == 1 && whole >= ' ' && whole <= '~') {
    __builtin_snprintf(value, sizeof value, "= '%c'", (int)whole);
  } else {
    __builtin_snprintf(value, sizeof value, one->is_signed ? "= %ld" : "= %lu", whole);
  }
  judge_write(2, line, __builtin_snprintf(line, sizeof line, "\njudge: value %.60s %s\n", one->name, value));
}

/* These two are not weak, because clang's sanitizers bring weak ones of their own. */
JUDGE_UNCHECKED void __asan_on_error(void) {
  int index;
  /* If the line calls a function that runs it again, the notes may be those of a call that has ended. */
  if (JUDGE_LINE_CALLS && judge_has_many_frames) return;
  for (index = 0; index < 8 && judge_variables[index].name; ++index) {
    if (judge_variables[index].frame == judge_frame) judge_show(judge_variables + index);
  }
  judge_frame = 0;
}

JUDGE_UNCHECKED void __ubsan_on_report(void) { __asan_on_error(); }
#ifdef __cplusplus
}
#endif
#endif
