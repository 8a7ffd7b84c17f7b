// Follows a solution's steps, and says where and why it ends if it ends badly.
#include "state.h"

enum {
  kSitesPerLine = 100,
  kMaxLines = 1 << 14,
  kStepsPerClockCheck = 1 << 16,
  kTraceBuffer = 1 << 16
};

// Deeper than one call or two for each turn.
enum { kDeep = 2500 };

Plan newgame2_plan;
FILE* newgame2_trace;

static int current_site;
static int call_depth;
static long long steps;
static int in_snapshot;
// Destructors still take steps after the ending is written.
static int ended;

static void end_trace(const char* record) {
  ended = 1;
  if (!newgame2_trace) return;
  fprintf(newgame2_trace, "!%s\n", record);
  fflush(newgame2_trace);
}

static void stop(void) {
  end_trace("{\"kind\":\"stopped\"}");
  exit(0);
}

// `fields` is JSON, and `words` say the same to the learner.
static void report(int line, const char* fields, const char* words) {
  if (ended) return;
  char record[512];
  snprintf(record, sizeof record, "{\"line\":%d,%s}", line, fields);
  // A snapshot that trips over broken memory says nothing of the learner's line.
  end_trace(in_snapshot ? "{\"kind\":\"stopped\"}" : record);
  // A source that could not be instrumented takes no steps, and so has no line.
  if (line) fprintf(stderr, "Runtime Error on line %d: %s.\n", line, words);
  if (!line) fprintf(stderr, "Runtime Error: %s.\n", words);
}

static void fail_on(const char* name, int line, const char* kind, const char* state) {
  char fields[256], words[256];
  snprintf(fields, sizeof fields, "\"kind\":\"%s\",\"name\":\"%s\"", kind, name);
  snprintf(words, sizeof words, "%s is %s", name, state);
  report(line, fields, words);
  exit(1);
}

static void report_other(int line, const char* words) {
  char fields[256];
  snprintf(fields, sizeof fields, "\"kind\":\"other\",\"message\":\"%s\"", words);
  report(line, fields, words);
}

ptrdiff_t newgame2_index(ptrdiff_t index, ptrdiff_t size, int slack, int line, const char* name) {
  if (size < 0 || (index >= -slack && index < size + slack) || ended) return index;
  char fields[256], words[256];
  snprintf(fields, sizeof fields, "\"kind\":\"index\",\"name\":\"%s\",\"index\":%td,\"size\":%td",
           name, index, size);
  snprintf(words, sizeof words, "index %td is out of range for %s, whose size is %td", index, name,
           size);
  report(line, fields, words);
  exit(1);
}

void* newgame2_peek(const void* cell, size_t cell_size, const void* grid, size_t grid_size) {
  static max_align_t blank[256];
  const int is_within = (uintptr_t)cell - (uintptr_t)grid < grid_size;
  return is_within || cell_size > sizeof blank ? (void*)cell : memset(blank, 0, cell_size);
}

void* newgame2_nonnull(const volatile void* pointer, int line, const char* name) {
  if (!pointer && !ended) fail_on(name, line, "null", "a null pointer");
  return (void*)pointer;
}

void newgame2_nonempty(int empty, int line, const char* name) {
  if (empty && !ended) fail_on(name, line, "empty", "empty");
}

void newgame2_no_return(int line) {
  report_other(line, "the function ends without returning a value");
  exit(1);
}

// In the order of `faults` in wasi.ts.
typedef enum { kRecursion, kMemory, kDivision, kAbort } Fault;

EXPORTED(newgame2_fault)
void newgame2_fault(Fault fault) {
  const int line = current_site / kSitesPerLine;
  if (fault == kRecursion) report(line, "\"kind\":\"recursion\"", "the calls go too deep");
  if (fault == kMemory) report_other(line, "it uses memory that is not its own");
  if (fault == kDivision) report_other(line, "it divides by zero");
  if (fault == kAbort) report_other(line, "the program was aborted");
  fflush(stdout);
}

#ifdef __wasm__
// For a leftover `system("pause")`, which fails at a judge too.
int system(const char* command) { return -1; }
#else
static void on_signal(int number) {
  const Fault bad_address = call_depth > kDeep ? kRecursion : kMemory;
  newgame2_fault(number == SIGFPE ? kDivision : number == SIGABRT ? kAbort : bad_address);
  signal(number, SIG_DFL);
  raise(number);
}

static void catch_signal(int number) {
#ifdef _WIN32
  signal(number, on_signal);
#else
  static char stack[1 << 16];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  sigaction(number, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK}, NULL);
#endif
}
#endif

static void begin_trace(const char* request, const char* path) {
  Plan* plan = &newgame2_plan;
  int length = 0;
  if (sscanf(request, "trace %lld %lld %lld %lld %lld %lld%n", &plan->steps, &plan->from,
             &plan->visits, &plan->site, &plan->site_visits, &plan->width, &length) < 6) {
    return;
  }
  plan->names = request + length;
  newgame2_trace = fopen(path, "wb");
  setvbuf(newgame2_trace, malloc(kTraceBuffer), _IOFBF, kTraceBuffer);
}

// Runs before the constructors of the solution's globals.
__attribute__((constructor(200))) static void start(void) {
#ifdef __wasm__
  const char* request = getenv("NEWGAME2_REQUEST");
#else
  const char* request = newgame2_await_case();
  catch_signal(SIGSEGV);
  catch_signal(SIGFPE);
  catch_signal(SIGABRT);
  catch_signal(SIGILL);
#endif
  if (request) begin_trace(request, getenv("NEWGAME2_TRACE"));
}

newgame2_caller newgame2_enter(int slots) {
  newgame2_sample_call(++call_depth, current_site);
  // A trace would run out of steps long before a large stack ran out.
  if (newgame2_trace && call_depth == kDeep && newgame2_calls_repeat()) {
    newgame2_fault(kRecursion);
    exit(1);
  }
  return (newgame2_caller){current_site, newgame2_trace ? newgame2_push_slots(slots) : 0};
}

void newgame2_leave(const newgame2_caller* caller) {
  call_depth--;
  current_site = caller->site;
  if (newgame2_trace) newgame2_pop_slots(caller->base);
}

// Ends an endless loop from within, so that what it printed is flushed.
static void check_clock(void) {
  static clock_t started;
  if (!started) started = clock();
  if ((clock() - started) / (CLOCKS_PER_SEC / 1000) < NEWGAME2_MILLISECONDS) return;
  end_trace("{\"kind\":\"stopped\"}");
  exit(NEWGAME2_TIMEOUT_STATUS);
}

static long long* visits_of(int site) {
  static long long* lines[kMaxLines];
  long long** line = &lines[site / kSitesPerLine % kMaxLines];
  if (!*line) *line = calloc(kSitesPerLine, sizeof **line);
  return &(*line)[site % kSitesPerLine];
}

static void write_step(int site, unsigned long long visible) {
  static long long site_snapshots;
  const Plan* plan = &newgame2_plan;
  if (steps >= plan->steps) stop();
  fprintf(newgame2_trace, "%d\n", site);
  if (steps < plan->from) return;
  if (++*visits_of(site) > plan->visits && site != plan->site) return;
  fprintf(newgame2_trace, "@%d\n", call_depth);
  in_snapshot = 1;
  newgame2_write_variables(visible);
  in_snapshot = 0;
  if (site == plan->site && ++site_snapshots >= plan->site_visits) stop();
}

void newgame2_step(int site, unsigned long long visible) {
  if (ended) return;
  current_site = site;
  newgame2_close_sample();
  if (newgame2_trace) write_step(site, visible);
  if (++steps % kStepsPerClockCheck == 0) check_clock();
}
