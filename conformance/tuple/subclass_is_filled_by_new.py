# A subclass gets its items in __new__, and may have attributes.
# level: language
# needs: functions, classes, inheritance, builtin tuple
# exercises: tuple_subtype_new
# since: 3.9
class Pair(tuple):
    def __new__(cls, a, b):
        return tuple.__new__(cls, (a, b))


p = Pair(1, 2)
p.tag = "t"
print(p, p.tag, p == (1, 2))
