# The import lock is reentrant, and refuses one release too many.
# level: detail
# needs: import _imp, builtin range
# exercises: _imp_release_lock_impl
# since: 3.9
import _imp

_imp.acquire_lock()
_imp.acquire_lock()
for _ in range(3):
    print(_imp.lock_held())
    _imp.release_lock()
