# Writing to locals() in a class body makes a class variable.
# level: language
# needs: classes, builtin locals
# exercises: builtin_locals_impl
# since: 3.9
class C:
    locals()["x"] = 1
    y = x + 1
print(C.x, C.y)
