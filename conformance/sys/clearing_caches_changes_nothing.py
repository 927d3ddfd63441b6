# Attributes are still found once the caches are cleared, and the older function is deprecated.
# level: detail
# needs: keyword-arguments, classes, with, comprehensions, import sys, import warnings, builtin str
# exercises: sys__clear_internal_caches_impl, sys__clear_type_cache_impl
# since: 3.14
import sys, warnings
class A:
    x = 1
print(A.x, sys._clear_internal_caches(), A.x)
with warnings.catch_warnings(record=True, action="always") as caught:
    sys._clear_type_cache()
print(A.x, [str(it.message) for it in caught])
