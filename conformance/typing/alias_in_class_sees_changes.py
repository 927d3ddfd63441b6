# An alias in a class reads class variables when evaluated, then globals.
# level: language
# needs: del, classes, type-aliases
# exercises: LOAD_FROM_DICT_OR_GLOBALS
# since: 3.12
x = y = "global"
class C:
    x = y = "class"
    type A = (x, y)
C.x = "changed"
del C.y
print(C.A.__value__)
