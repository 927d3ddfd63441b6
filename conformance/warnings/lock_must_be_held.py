# The lock is recursive, and cannot be released when it is not held.
# level: detail
# needs: exceptions, import _warnings, builtin RuntimeError
# exercises: warnings_release_lock_impl
# since: 3.14
import _warnings

_warnings._acquire_lock()
_warnings._acquire_lock()
_warnings._release_lock()
_warnings._release_lock()
try:
    _warnings._release_lock()
except RuntimeError as e:
    print(e)
try:
    _warnings._filters_mutated_lock_held()
except RuntimeError as e:
    print(e)
