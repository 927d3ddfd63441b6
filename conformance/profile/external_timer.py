# The timer is read once as each call starts and once as it ends.
# level: detail
# needs: functions, lambda, keyword-arguments, comprehensions, floats, slices, import _lsprof, import itertools, builtin sorted
# exercises: CallExternalTimer, statsForEntry
# since: 3.9
import _lsprof, itertools
def inner(): pass
def outer(): inner(); inner()
profiler = _lsprof.Profiler(itertools.count().__next__, 0.5)
profiler.enable(builtins=False)
outer()
profiler.disable()
for entry in sorted(profiler.getstats(), key=lambda entry: entry.code.co_name):
    print(entry.code.co_name, entry[1:5], entry.calls and [call[1:] for call in entry.calls])
