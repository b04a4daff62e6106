/* Starts a C program at one of its calls. kinds/call_drivers.hpp describes the request and the report. */
#include <stdio.h>
#include <stdlib.h>

#include "judge_calls.h"

static char wanted[64];
static FILE* report;

int judge_is_wanted(const char* id) {
  /* The submission may have its own strcmp, and it may be wrong. */
  int at = 0;
  while (id[at] != '\0' && id[at] == wanted[at]) ++at;
  return id[at] == wanted[at];
}

void judge_unusable(const char* why) {
  fprintf(report, "unusable\n%s", why);
  fprintf(stderr, "%s\n", why);
  exit(1);
}

static void report_text(const char* text, size_t size) {
  size_t at;
  fputs("returned \"", report);
  for (at = 0; at < size; ++at) {
    if (text[at] == '\n' || text[at] == '"' || text[at] == '\\') fputc('\\', report);
    fputc(text[at] == '\n' ? 'n' : text[at], report);
  }
  fputs("\"\n", report);
  fwrite(text, 1, size, report);
}

void judge_nothing(struct judge_no_value* value) {
  (void)value;
  fputs("returned void\n", report);
}

void judge_truth(int value) { fputs(value ? "returned true\n1" : "returned false\n0", report); }
void judge_signed(long long value) { fprintf(report, "returned %lld\n%lld", value, value); }
void judge_unsigned(unsigned long long value) { fprintf(report, "returned %llu\n%llu", value, value); }
void judge_character(char value) { report_text(&value, 1); }
void judge_float(float value) { fprintf(report, "returned %g\n%g", (double)value, (double)value); }
void judge_real(long double value) { fprintf(report, "returned %.15Lg\n%.15Lg", value, value); }
void judge_pointer(const void* value) { fputs(value ? "returned\na pointer" : "returned NULL\nNULL", report); }

void judge_text(const char* value) {
  /* The submission may have its own strlen too. */
  size_t size = 0;
  while (value && value[size] != '\0') ++size;
  if (value) {
    report_text(value, size);
  } else {
    judge_pointer(value);
  }
}

/* The linker starts the program here, so a `main` of the submission's is never called. */
int __wrap_main(void);
int __wrap_main(void) {
  FILE* request = fopen("judge-request", "r");
  report = fopen("judge-report", "w");
  if (!request || !report || fscanf(request, "%63s", wanted) != 1) return 1;
  fclose(request);
  judge_make_call();
  return fclose(report);
}
