# Changing the filters lets a warning show again.
# level: language
# needs: keyword-arguments, with, import warnings, builtin len, builtin range
# exercises: already_warned
# since: 3.9
import warnings

with warnings.catch_warnings(record=True) as log:
    for n in range(2):
        warnings.simplefilter("default")
        warnings.warn("a")
print(len(log))
