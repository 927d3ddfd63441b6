# A lock refuses a timeout that is negative, or that comes with blocking=False.
# level: detail
# needs: lambda, keyword-arguments, exceptions, floats, import _thread, builtin Exception, builtin type
# exercises: lock_acquire_parse_args
# since: 3.13
import _thread

lock = _thread.allocate_lock()
print(lock.acquire(timeout=-1), lock.acquire(False), lock.acquire(timeout=0.001), lock.locked())
lock.release()
for call in lock.release, lambda: lock.acquire(False, 1), lambda: lock.acquire(timeout=-2), _thread.RLock().release:
    try:
        call()
    except Exception as error:
        print(type(error).__name__, error)
