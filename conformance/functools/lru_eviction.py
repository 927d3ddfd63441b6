# The least recently used result goes first.
# level: language
# needs: functions, decorators, import functools
# exercises: bounded_lru_cache_wrapper
# since: 3.9
from functools import lru_cache
@lru_cache(2)
def f(n):
    print("miss", n)
for n in (1, 2, 1, 3, 1, 2):
    f(n)
print(f.cache_info())
f.cache_clear()
print(f.cache_info())
