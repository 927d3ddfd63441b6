# Keywords, their order, and a lone int each make a key of their own.
# level: detail
# needs: lambda, keyword-arguments, variadic-parameters, floats, import functools, builtin len
# exercises: lru_cache_make_key
# since: 3.9
from functools import lru_cache
for typed in (False, True):
    f = lru_cache(None, typed)(lambda *args, **kwargs: (args, kwargs))
    print(f(1), f(1.0), f(True), f(1, 2), f(1.0, 2), f(a=1, b=2), f(b=2, a=1), f(a=1.0, b=2), f.cache_info())
print(lru_cache(0)(len)([]))
