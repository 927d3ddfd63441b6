# After a subclass declines, the left operand is asked, and the subclass not again.
# level: language
# needs: functions, classes, inheritance, exceptions, builtin NotImplemented, builtin TypeError
# exercises: do_richcompare
# since: 3.9
class A:
    def __le__(self, o):
        print("le")
        return NotImplemented
class B(A):
    def __ge__(self, o):
        print("ge")
        return NotImplemented
try:
    A() <= B()
except TypeError:
    print("TypeError")
