# How often each action lets the same warning through, from two lines.
# level: detail
# needs: keyword-arguments, with, comprehensions, import warnings, builtin range
# exercises: warn_explicit
# since: 3.9
import warnings

for action in ["always", "default", "module", "once", "ignore"]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter(action)
        for _ in range(2):
            warnings.warn("text")
            warnings.warn("text")
    print(action, [it.lineno for it in caught])
