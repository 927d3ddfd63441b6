# A result that a recursive call has already stored is not stored twice.
# level: detail
# needs: functions, decorators, import functools, builtin len
# exercises: bounded_lru_cache_wrapper
# since: 3.9
from functools import lru_cache
calls = []
@lru_cache(2)
def f(n):
    calls.append(n)
    if len(calls) == 1:
        return ("outer", f(n))
    if n == 9:
        f.cache_clear()
    return "inner"
print(f(1), f(1), f.cache_info(), f(9), f.cache_info())
