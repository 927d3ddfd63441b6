# A function's __dict__ can be replaced by a dict only.
# level: language
# needs: functions, exceptions, builtin TypeError
# exercises: PyObject_GenericSetDict
# since: 3.9
def f():
    pass
f.__dict__ = {"y": 2}
print(f.y)
try:
    f.__dict__ = []
except TypeError:
    print("TypeError")
