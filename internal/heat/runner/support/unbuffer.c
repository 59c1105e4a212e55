/* Linked into bots in C and C++. CodinGame's templates print with no flush, so
   standard output must not wait for its buffer to fill. */
#include <stdio.h>

__attribute__((constructor)) static void strateg_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
