# Names with two leading underscores are mangled.
# level: language
# needs: functions, default-arguments, keyword-arguments, classes, builtin vars
# exercises: _Py_Mangle
# since: 3.9
class _Box:
    __hidden = 1
    def get(self, __arg=2):
        return self.__hidden, __arg
print(_Box().get(_Box__arg=3), "_Box__hidden" in vars(_Box))
