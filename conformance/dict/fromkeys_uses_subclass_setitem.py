# fromkeys on a subclass stores through its __setitem__.
# level: language
# needs: functions, classes, inheritance, builtin dict, builtin type
# exercises: _PyDict_FromKeys
# since: 3.9
class D(dict):
    def __setitem__(self, key, value):
        print("set", key, value)


print(type(D.fromkeys("ab", 0)) is D)
