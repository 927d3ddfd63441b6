# Names with two leading underscores are mangled.
# level: language
# needs:
# exercises: _Py_Mangle
# since:
class _Box:
    __hidden = 1
    def get(self, __arg=2):
        return self.__hidden, __arg
print(_Box().get(_Box__arg=3), "_Box__hidden" in vars(_Box))
