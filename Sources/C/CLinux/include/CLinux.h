// Linux calls that Swift's Glibc module leaves out. Each returns -1 and sets errno on failure,
// except where it says otherwise.
#pragma once

#include <spawn.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/inotify.h>
#include <sys/xattr.h>

typedef struct {
    uint64_t device, inode;
    int64_t size, modified_ns, changed_ns;
    int64_t born_ns;  // 0 where the file system keeps no birth time
    uint32_t mode, owner, group;
} linux_file_status;

// An empty path stands for the descriptor itself.
int linux_status(int descriptor, const char *path, bool follow_links, linux_file_status *status);
int linux_rename_without_replacing(const char *from, const char *to);
int linux_pipe(int descriptors[2]);
int linux_memory_file(void);
// Opens a file or a folder only to ask about it, which takes no permission on it.
int linux_open_place(const char *path);
// Takes a read lease and gives it back. It fails with EAGAIN while anyone has the file open for writing.
int linux_try_read_lease(int descriptor);
// The kind of file system, as one of statfs(2)'s magic numbers.
int64_t linux_file_system_magic(const char *path);

// Locks on byte ranges that belong to the open file, and so end with the process that holds them.
int linux_lock_range(int descriptor, int64_t start, int64_t length, bool shared, bool wait);
int linux_unlock_range(int descriptor, int64_t start, int64_t length);
// 1 if someone else holds part of the range, else 0. A length of 0 reaches to the end.
int linux_range_is_locked(int descriptor, int64_t start, int64_t length);

int linux_usable_processors(void);
int linux_limit_address_space(int process, uint64_t bytes);
int linux_raise_open_file_limit(void);
void linux_trim_memory(void);
void linux_keep_freed_memory(int largest_block, int most);
void linux_limit_heaps(int count);
int linux_terminal_columns(int descriptor);
// Returns an error number, as the posix_spawn family does.
int linux_spawn_close_from(posix_spawn_file_actions_t *actions, int first_descriptor);
