# Names with two leading underscores take the class's name, less its leading underscores.
# level: language
# needs: functions, keyword-only, classes, comprehensions, code-objects, builtin vars
# exercises: _Py_Mangle
# since: 3.9
class __Outer:
    __a = __b__ = _c = 0

    def method(self, __p, *, __k=1):
        import __m.n
        return self.__attr, __global


class ___:
    __kept = 0


print([name for name in vars(__Outer) if name.endswith(("a", "b__", "c"))])
code = __Outer.method.__code__
print(code.co_varnames, code.co_names, __Outer.method.__kwdefaults__, "__kept" in vars(___))
