# A class can derive from the class that had its name.
# level: language
# needs:
# exercises: codegen_class
# since:
class C:
    x = 1
old = C()
class C(C):
    y = 2
print(C.x, hasattr(old, "y"), isinstance(old, C))
