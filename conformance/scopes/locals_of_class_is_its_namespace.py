# Writing to locals() in a class body makes a class variable.
# level: language
# needs:
# exercises: builtin_locals_impl
# since:
class C:
    locals()["x"] = 1
    y = x + 1
print(C.x, C.y)
