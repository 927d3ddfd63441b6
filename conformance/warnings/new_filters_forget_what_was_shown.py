# Changing the filters lets a warning show again.
# level: language
# needs:
# exercises: already_warned
# since:
import warnings

with warnings.catch_warnings(record=True) as log:
    for n in range(2):
        warnings.simplefilter("default")
        warnings.warn("a")
print(len(log))
