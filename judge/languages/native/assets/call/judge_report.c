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

void judge_signed(long long value) { fprintf(report, "returned number\n%lld", value); }
void judge_unsigned(unsigned long long value) { fprintf(report, "returned number\n%llu", value); }
void judge_character(char value) { fprintf(report, "returned\n%c", value); }
void judge_float(float value) { fprintf(report, "returned\n%g", (double)value); }
void judge_real(long double value) { fprintf(report, "returned\n%.15Lg", value); }
void judge_text(const char* value) { fprintf(report, "returned\n%s", value ? value : "NULL"); }
void judge_pointer(const void* value) { judge_text(value ? "a pointer" : "NULL"); }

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
