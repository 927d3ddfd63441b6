# str, repr and format pass on a str subclass that the method returns.
# level: detail
# needs: functions, classes, inheritance, f-strings, builtin repr, builtin str, builtin type
# exercises: PyObject_Str
# since: 3.9
class S(str):
    pass
class C:
    def __repr__(self):
        return S("x")
print(type(str(C())).__name__, type(repr(C())).__name__, type(f"{C()}").__name__, type(f"{C()}.").__name__)
