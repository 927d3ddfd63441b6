# A built-in function stored in a class gets no self.
# level: language
# needs: classes, builtin len
# exercises: PyCFunction_Type
# since: 3.9
class C:
    size = len
print(C().size("abc"))
