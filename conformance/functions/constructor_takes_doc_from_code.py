# A function made from code gets the code's docstring and qualified name, and no module.
# level: detail
# needs:
# exercises: PyFunction_NewWithQualName
# since:
class C:
    def m(self):
        "doc"
f = type(C.m)(C.m.__code__, {})
print(f.__doc__, f.__qualname__, f.__module__, f.__builtins__["len"])
