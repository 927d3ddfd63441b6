# object.__getattribute__ does not call __getattr__.
# level: language
# needs: functions, classes, exceptions, builtin AttributeError, builtin object
# exercises: PyObject_GenericGetAttr
# since: 3.9
class C:
    def __getattr__(self, n):
        return 1
try:
    object.__getattribute__(C(), "x")
except AttributeError:
    print("AttributeError")
