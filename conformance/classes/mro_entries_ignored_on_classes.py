# __mro_entries__ is not asked of a base that is a class.
# level: language
# needs: functions, classes, inheritance, builtin int
# exercises: update_bases
# since: 3.9
class A:
    def __mro_entries__(self, bases):
        return (int,)
class C(A):
    pass
print(C.__bases__ == (A,))
