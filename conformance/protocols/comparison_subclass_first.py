# A subclass on the right is asked first, even without an override.
# level: language
# needs: functions, classes, inheritance, builtin type
# exercises: do_richcompare
# since: 3.9
class A:
    def __eq__(self, o):
        return type(self).__name__
class B(A):
    pass
print(A() == B(), B() == A())
