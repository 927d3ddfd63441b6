# An exception in a finaliser goes to sys.unraisablehook.
# level: detail
# needs: functions, classes, finalizers, exceptions, import sys, builtin KeyError, builtin repr, builtin type
# exercises: PyErr_FormatUnraisable
# since: 3.14
import sys


class Failing:
    def __del__(self):
        raise KeyError(1)


def hook(report):
    print(type(report).__name__, report.exc_type, repr(report.exc_value), report.object)
    print(report.err_msg.split(" at ")[0], report.exc_traceback.tb_lineno)


sys.unraisablehook = hook
Failing()
