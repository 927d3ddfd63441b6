# A subclass with its own __new__ is filled in there, and one with only __init__ is not.
# level: detail
# needs: functions, variadic-parameters, classes, inheritance, builtin OSError
# exercises: oserror_use_init
# since: 3.9
class New(OSError):
    def __new__(cls, *a):
        return OSError.__new__(cls, 1, "new")
    def __init__(self, *a):
        OSError.__init__(self, 2, "init")
class Init(OSError):
    def __init__(self, *a):
        pass
print(New(), Init(1, "s").errno, Init(1, "s").args)
