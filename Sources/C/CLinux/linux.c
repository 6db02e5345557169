#define _GNU_SOURCE
#include "CLinux.h"

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

// Times outside the years 1678 to 2262 do not fit, and stick at the nearest one that does.
static int64_t nanoseconds(struct statx_timestamp time) {
    const int64_t most = INT64_MAX / 1000000000 - 1;
    int64_t seconds = time.tv_sec > most ? most : time.tv_sec < -most ? -most : time.tv_sec;
    return seconds * 1000000000 + time.tv_nsec;
}

int linux_status(int descriptor, const char *path, bool follow_links, linux_file_status *status) {
    struct statx found;
    int flags = (follow_links ? 0 : AT_SYMLINK_NOFOLLOW) | (descriptor == AT_FDCWD ? 0 : AT_EMPTY_PATH);
    if (statx(descriptor, path, flags, STATX_BASIC_STATS | STATX_BTIME, &found) != 0) return -1;
    *status = (linux_file_status){
        .device = (uint64_t)found.stx_dev_major << 32 | found.stx_dev_minor,
        .inode = found.stx_ino,
        .size = (int64_t)found.stx_size,
        .modified_ns = nanoseconds(found.stx_mtime),
        .changed_ns = nanoseconds(found.stx_ctime),
        .born_ns = found.stx_mask & STATX_BTIME ? nanoseconds(found.stx_btime) : 0,
        .mode = found.stx_mode,
        .owner = found.stx_uid,
        .group = found.stx_gid,
    };
    return 0;
}

int linux_rename_without_replacing(const char *from, const char *to) {
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE);
}

int linux_pipe(int descriptors[2]) { return pipe2(descriptors, O_CLOEXEC); }

int linux_memory_file(void) { return memfd_create("platen", MFD_CLOEXEC); }

int linux_open_place(const char *path) { return open(path, O_PATH | O_CLOEXEC); }

int linux_try_read_lease(int descriptor) {
    // A writer who comes while the lease is held sets off a signal. The usual one, SIGIO, would end the process.
    if (fcntl(descriptor, F_SETSIG, SIGURG) != 0 || fcntl(descriptor, F_SETLEASE, F_RDLCK) != 0) return -1;
    return fcntl(descriptor, F_SETLEASE, F_UNLCK);
}

int64_t linux_file_system_magic(const char *path) {
    struct statfs found;
    return statfs(path, &found) != 0 ? -1 : (int64_t)(uint32_t)found.f_type;
}

static struct flock range(short type, int64_t start, int64_t length) {
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
}

int linux_lock_range(int descriptor, int64_t start, int64_t length, bool shared, bool wait) {
    struct flock lock = range(shared ? F_RDLCK : F_WRLCK, start, length);
    return fcntl(descriptor, wait ? F_OFD_SETLKW : F_OFD_SETLK, &lock);
}

int linux_unlock_range(int descriptor, int64_t start, int64_t length) {
    struct flock lock = range(F_UNLCK, start, length);
    return fcntl(descriptor, F_OFD_SETLK, &lock);
}

int linux_range_is_locked(int descriptor, int64_t start, int64_t length) {
    struct flock lock = range(F_WRLCK, start, length);
    return fcntl(descriptor, F_OFD_GETLK, &lock) != 0 ? -1 : lock.l_type != F_UNLCK;
}

int linux_usable_processors(void) {
    cpu_set_t set;
    return sched_getaffinity(0, sizeof set, &set) != 0 ? -1 : CPU_COUNT(&set);
}

int linux_limit_address_space(int process, uint64_t bytes) {
    struct rlimit limit = {bytes, bytes};
    return prlimit(process, RLIMIT_AS, &limit, NULL);
}

int linux_raise_open_file_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return -1;
    limit.rlim_cur = limit.rlim_max;
    return setrlimit(RLIMIT_NOFILE, &limit);
}

void linux_trim_memory(void) { malloc_trim(0); }

void linux_keep_freed_memory(int largest_block, int most) {
    mallopt(M_MMAP_THRESHOLD, largest_block);
    mallopt(M_TRIM_THRESHOLD, most);
}

void linux_limit_heaps(int count) { mallopt(M_ARENA_MAX, count); }

int linux_terminal_columns(int descriptor) {
    struct winsize size;
    return ioctl(descriptor, TIOCGWINSZ, &size) != 0 ? -1 : size.ws_col;
}

int linux_spawn_close_from(posix_spawn_file_actions_t *actions, int first_descriptor) {
    return posix_spawn_file_actions_addclosefrom_np(actions, first_descriptor);
}
