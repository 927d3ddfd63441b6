# __mro_entries__ turns an object into bases, and __orig_bases__ remembers it.
# level: language
# needs: functions, classes, inheritance, multiple-inheritance, builtin hasattr, builtin len
# exercises: update_bases
# since: 3.9
class A:
    pass
class B:
    pass
class P:
    def __mro_entries__(self, bases):
        print(len(bases))
        return (B,)
p = P()
class C(A, p):
    pass
print(C.__bases__ == (A, B), C.__orig_bases__ == (A, p), hasattr(A, "__orig_bases__"))
