# A subclass of an immutable type chooses its value in __new__.
# level: language
# needs:
# exercises: tp_new_wrapper
# since:
class Pair(tuple):
    def __new__(cls, a, b):
        return tuple.__new__(cls, (a, b))
p = Pair(1, 2)
p.extra = 3
print(p, p.extra)
