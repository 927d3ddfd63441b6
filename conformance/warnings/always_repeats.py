# The action always shows every warning.
# level: language
# needs:
# exercises: warn_explicit
# since:
import warnings

with warnings.catch_warnings(record=True) as log:
    warnings.simplefilter("always")
    for n in range(3):
        warnings.warn("a")
print(len(log))
