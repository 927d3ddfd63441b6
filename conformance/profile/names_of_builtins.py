# The profiler names a built-in by its module or by its type.
# level: detail
# needs: keyword-arguments, call-unpacking, generator-expressions, import _lsprof, builtin dict, builtin len, builtin sorted, builtin str
# exercises: normalizeUserObj
# since: 3.9
import _lsprof
profiler = _lsprof.Profiler()
profiler.enable()
len("")
[].append(1)
dict.fromkeys(())
str.maketrans("", "")
profiler.disable()
print(*sorted(entry.code for entry in profiler.getstats()), sep="\n")
