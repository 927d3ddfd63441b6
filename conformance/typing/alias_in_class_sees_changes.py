# An alias in a class reads class variables when evaluated, then globals.
# level: language
# needs:
# exercises: LOAD_FROM_DICT_OR_GLOBALS
# since:
x = y = "global"
class C:
    x = y = "class"
    type A = (x, y)
C.x = "changed"
del C.y
print(C.A.__value__)
