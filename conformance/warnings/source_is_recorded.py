# The source object reaches the record.
# level: language
# needs: keyword-arguments, classes, with, import warnings
# exercises: do_warn
# since: 3.9
import warnings


class Plain:
    pass


a = Plain()
with warnings.catch_warnings(record=True) as log:
    warnings.warn("a", source=a)
print(log[0].source is a)
