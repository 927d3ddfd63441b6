# fromkeys on a subclass stores through its __setitem__.
# level: language
# needs:
# exercises: _PyDict_FromKeys
# since:
class D(dict):
    def __setitem__(self, key, value):
        print("set", key, value)


print(type(D.fromkeys("ab", 0)) is D)
