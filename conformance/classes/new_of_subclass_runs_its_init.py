# When __new__ returns a subclass's instance, that subclass's __init__ runs.
# level: language
# needs: functions, classes, inheritance, builtin object
# exercises: type_call
# since: 3.9
class A:
    def __new__(cls):
        return object.__new__(B)
    def __init__(self):
        print("A")
class B(A):
    def __init__(self):
        print("B")
A()
