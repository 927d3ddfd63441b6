# A constructor that calls itself ends in RecursionError, and calls work afterwards.
# level: language
# needs: functions, classes, exceptions, builtin RecursionError, builtin isinstance
# exercises: _Py_CheckRecursiveCallPy
# since: 3.9
class C:
    def __init__(self, again):
        if again:
            C(again)
try:
    C(True)
except RecursionError:
    print("RecursionError")
print(isinstance(C(False), C))
