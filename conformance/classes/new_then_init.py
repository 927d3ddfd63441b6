# __new__ and __init__ get the same arguments.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, classes, builtin object
# exercises: type_call
# since: 3.9
class C:
    def __new__(cls, *a, **k):
        print("new", a, k)
        return object.__new__(cls)
    def __init__(self, *a, **k):
        print("init", a, k)
C(1, b=2)
