# A class can derive from the class that had its name.
# level: language
# needs: classes, inheritance, builtin hasattr, builtin isinstance
# exercises: codegen_class
# since: 3.9
class C:
    x = 1
old = C()
class C(C):
    y = 2
print(C.x, hasattr(old, "y"), isinstance(old, C))
