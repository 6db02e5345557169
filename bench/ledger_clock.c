// Preloaded into platen, this adds up the time for which the ledger's lock is held, and keeps the sums in a file.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

// Where SQLite's file format has its lock bytes.
enum { LEDGER_LOCK = 0x40000000 };

// These are 0 unless this thread holds the lock, and unless it has begun to commit.
static __thread double working_since, committing_since;
static double work, commits_time;
static long commits;

static double seconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static void stop_working(void) {
    if (working_since > 0) work += seconds(CLOCK_THREAD_CPUTIME_ID) - working_since;
    working_since = 0;
}

static void release(void) {
    stop_working();
    if (committing_since > 0) {
        commits_time += seconds(CLOCK_MONOTONIC) - committing_since;
        commits++;
    }
    committing_since = 0;
    FILE *file = fopen(getenv("LEDGER_CLOCK"), "w");
    fprintf(file, "%f %f %ld %f\n", work, commits_time, commits, seconds(CLOCK_PROCESS_CPUTIME_ID));
    fclose(file);
}

int fcntl(int descriptor, int command, ...) {
    va_list arguments;
    va_start(arguments, command);
    struct flock *lock = va_arg(arguments, struct flock *);
    va_end(arguments);
    int is_ledger = command == F_OFD_SETLK && lock->l_start == LEDGER_LOCK;
    if (is_ledger && lock->l_type == F_UNLCK) release();
    int status = ((int (*)(int, int, ...))dlsym(RTLD_NEXT, "fcntl"))(descriptor, command, lock);
    if (is_ledger && lock->l_type != F_UNLCK && status == 0) working_since = seconds(CLOCK_THREAD_CPUTIME_ID);
    return status;
}

// A commit begins when SQLite syncs its journal. A pause there lets results pile up, as they do on many cores.
int fdatasync(int descriptor) {
    if (working_since > 0) {
        stop_working();
        usleep(atoi(getenv("LEDGER_PAUSE_MICROSECONDS")));
        committing_since = seconds(CLOCK_MONOTONIC);
    }
    return ((int (*)(int))dlsym(RTLD_NEXT, "fdatasync"))(descriptor);
}
