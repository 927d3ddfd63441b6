# stacklevel chooses the frame that is blamed, and past the top it is sys.
# level: detail
# needs: functions, keyword-arguments, with, comprehensions, import warnings
# exercises: setup_context
# since: 3.13
import warnings


def warn(level):
    warnings.warn("text", stacklevel=level)


with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    for level in [-1, 1, 2, 3]:
        warn(level)
print([it.lineno for it in caught], caught[-1].filename)
