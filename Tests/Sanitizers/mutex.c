// A contended Swift `Mutex` changes hands in the runtime and the kernel, where the thread sanitizer cannot see it, and
// so looks like no lock at all. The linker sends those two calls here, and the sanitizer is told of them.
#include <sanitizer/tsan_interface.h>
#include <stdint.h>

#define METHOD __attribute__((swiftcall))
#define SELF __attribute__((swift_context))

METHOD void __real_$s15Synchronization12_MutexHandleV9_lockSlowyys6UInt32VF(uint32_t thread, SELF void *mutex);
METHOD void __real_$s15Synchronization12_MutexHandleV11_unlockSlowyyF(SELF void *mutex);

METHOD void __wrap_$s15Synchronization12_MutexHandleV9_lockSlowyys6UInt32VF(uint32_t thread, SELF void *mutex) {
    __real_$s15Synchronization12_MutexHandleV9_lockSlowyys6UInt32VF(thread, mutex);
    __tsan_acquire(mutex);
}

METHOD void __wrap_$s15Synchronization12_MutexHandleV11_unlockSlowyyF(SELF void *mutex) {
    __tsan_release(mutex);
    __real_$s15Synchronization12_MutexHandleV11_unlockSlowyyF(mutex);
}
