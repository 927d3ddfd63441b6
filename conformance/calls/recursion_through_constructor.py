# A constructor that calls itself ends in RecursionError, and calls work afterwards.
# level: language
# needs:
# exercises: _Py_CheckRecursiveCallPy
# since:
class C:
    def __init__(self, again):
        if again:
            C(again)
try:
    C(True)
except RecursionError:
    print("RecursionError")
print(isinstance(C(False), C))
