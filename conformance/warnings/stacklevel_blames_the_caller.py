# stacklevel chooses the frame whose line is reported.
# level: language
# needs: functions, keyword-arguments, with, comprehensions, import warnings
# exercises: setup_context
# since: 3.9
import warnings


def f(level):
    warnings.warn("a", stacklevel=level)


with warnings.catch_warnings(record=True) as log:
    warnings.simplefilter("always")
    f(0)
    f(1)
    f(2)
print([w.lineno for w in log])
