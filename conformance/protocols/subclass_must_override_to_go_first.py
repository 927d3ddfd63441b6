# A subclass on the right goes first only if it has its own reflected method.
# level: language
# needs: functions, classes, inheritance
# exercises: method_is_overloaded
# since: 3.9
class A:
    def __add__(self, o):
        return "add"
    def __radd__(self, o):
        return "radd"
class Same(A):
    pass
class Own(A):
    def __radd__(self, o):
        return "own"
print(A() + Same(), A() + Own())
