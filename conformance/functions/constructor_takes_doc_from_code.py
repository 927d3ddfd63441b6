# A function made from code gets the code's docstring and qualified name, and no module.
# level: detail
# needs: functions, classes, code-objects, builtin type
# exercises: PyFunction_NewWithQualName
# since: 3.11
class C:
    def m(self):
        "doc"
f = type(C.m)(C.m.__code__, {})
print(f.__doc__, f.__qualname__, f.__module__, f.__builtins__["len"])
