# The source object reaches the record.
# level: language
# needs:
# exercises: do_warn
# since:
import warnings


class Plain:
    pass


a = Plain()
with warnings.catch_warnings(record=True) as log:
    warnings.warn("a", source=a)
print(log[0].source is a)
