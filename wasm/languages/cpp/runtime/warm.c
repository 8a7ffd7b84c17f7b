// The warm runtime of wasm/runner/terminal/warm.ts: it forks for each case before `main` begins.
#include <fcntl.h>

#include "state.h"

static char request[1 << 14];

// Byte by byte, so that the solution finds nothing in the buffer of `stdin`.
static int read_request(void) {
  for (char* end = request; end < request + sizeof request - 1; end++) {
    if (read(STDIN_FILENO, end, 1) != 1) return 0;
    if (*end != '\n') continue;
    *end = '\0';
    return 1;
  }
  return 0;
}

static const char* take_case(void) {
  const int input = open(getenv("NEWGAME2_INPUT"), O_RDONLY);
  dup2(input, STDIN_FILENO);
  close(input);
  return request;
}

#ifdef _WIN32

// With no `fork`, the process runs one case and exits.
const char* newgame2_await_case(void) {
  return getenv("NEWGAME2_MARK") && read_request() ? take_case() : NULL;
}

#else

#include <sys/resource.h>
#include <sys/wait.h>

// A judge's stack is larger than a shell's.
static void enlarge_stack(void) {
  const rlim_t bytes = 32 << 20;
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < bytes) {
    setrlimit(RLIMIT_STACK, &(struct rlimit){bytes, limit.rlim_max});
  }
}

static double milliseconds(struct timeval time) { return 1e3 * time.tv_sec + time.tv_usec / 1e3; }

const char* newgame2_await_case(void) {
  enlarge_stack();
  const char* mark = getenv("NEWGAME2_MARK");
  if (!mark) return NULL;
  while (read_request()) {
    const pid_t child = fork();
    if (child == 0) return take_case();
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
    dprintf(STDERR_FILENO, "%s\n", mark);
    dprintf(STDOUT_FILENO, "%s %d %f\n", mark,
            WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status),
            milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime));
  }
  _exit(0);
}

#endif
