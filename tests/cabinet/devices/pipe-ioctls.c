// Answers evdev's ioctls for a named pipe, by the kernel's own headers, from the file NODE.state beside it.
#define _GNU_SOURCE
#include <errno.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static FILE *beside(int fd, const char *ending, const char *mode) {
  char link[64], path[4096] = {0};
  snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
  if (readlink(link, path, sizeof path - 16) < 0) return NULL;
  return fopen(strcat(path, ending), mode);
}

static int refuse(int reason) {
  errno = reason;
  return -1;
}

int ioctl(int fd, unsigned long request, ...) {
  va_list rest;
  va_start(rest, request);
  void *argument = va_arg(rest, void *);
  va_end(rest);
  FILE *state = _IOC_TYPE(request) == 'E' ? beside(fd, ".state", "r") : NULL;
  if (!state) return syscall(SYS_ioctl, fd, request, argument);

  char kind;
  int code, value, minimum, maximum, busy = 0, answered = 0;
  const int wantsKeys = request == EVIOCGKEY(KEY_CNT / 8);
  if (wantsKeys) memset(argument, 0, KEY_CNT / 8);
  while (fscanf(state, " %c %d %d %d %d", &kind, &code, &value, &minimum, &maximum) == 5) {
    busy |= kind == 'b';
    if (kind == 'k' && wantsKeys) ((unsigned char *)argument)[code / 8] |= 1 << code % 8;
    if (kind == 'a' && request == EVIOCGABS(code)) {
      *(struct input_absinfo *)argument = (struct input_absinfo){.value = value, .minimum = minimum, .maximum = maximum};
      answered = 1;
    }
  }
  fclose(state);
  if (request == EVIOCGRAB && argument) return busy ? refuse(EBUSY) : fclose(beside(fd, ".grabbed", "w"));
  if (request == EVIOCSCLOCKID && *(int *)argument == CLOCK_MONOTONIC) return 0;
  return wantsKeys || answered ? 0 : refuse(EINVAL);
}
