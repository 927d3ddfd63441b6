# object.__getattribute__ does not call __getattr__.
# level: language
# needs:
# exercises: PyObject_GenericGetAttr
# since:
class C:
    def __getattr__(self, n):
        return 1
try:
    object.__getattribute__(C(), "x")
except AttributeError:
    print("AttributeError")
