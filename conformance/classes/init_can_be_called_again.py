# __init__ is an ordinary method, and __new__ alone skips it.
# level: language
# needs: functions, classes, builtin hasattr
# exercises: slot_tp_init
# since: 3.9
class C:
    def __init__(self, n):
        self.n = n
c = C.__new__(C)
print(hasattr(c, "n"))
c.__init__(2)
print(c.n)
