# A subclass of an immutable type chooses its value in __new__.
# level: language
# needs: functions, classes, inheritance, builtin tuple
# exercises: tp_new_wrapper
# since: 3.9
class Pair(tuple):
    def __new__(cls, a, b):
        return tuple.__new__(cls, (a, b))
p = Pair(1, 2)
p.extra = 3
print(p, p.extra)
