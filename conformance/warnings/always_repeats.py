# The action always shows every warning.
# level: language
# needs: keyword-arguments, with, import warnings, builtin len, builtin range
# exercises: warn_explicit
# since: 3.9
import warnings

with warnings.catch_warnings(record=True) as log:
    warnings.simplefilter("always")
    for n in range(3):
        warnings.warn("a")
print(len(log))
