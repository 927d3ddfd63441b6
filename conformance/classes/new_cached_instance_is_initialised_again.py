# __init__ runs on every call, also for an old instance.
# level: language
# needs: functions, classes, builtin object
# exercises: type_call
# since: 3.9
class C:
    one = None
    def __new__(cls, n):
        C.one = C.one or object.__new__(cls)
        return C.one
    def __init__(self, n):
        self.n = n
print(C(1) is C(2), C.one.n)
