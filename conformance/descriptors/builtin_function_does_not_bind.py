# A built-in function stored in a class gets no self.
# level: language
# needs:
# exercises: PyCFunction_Type
# since:
class C:
    size = len
print(C().size("abc"))
