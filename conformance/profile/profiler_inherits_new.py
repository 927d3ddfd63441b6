# A profiler is made by `object.__new__`.
# level: detail
# needs: import _lsprof, builtin object, builtin vars
# exercises: profiler_init_impl
# since: 3.10
import _lsprof
print("__new__" in vars(_lsprof.Profiler), object.__new__(_lsprof.Profiler).getstats())
