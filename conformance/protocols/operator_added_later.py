# An operator method added to a base reaches existing subclasses and instances.
# level: language
# needs: functions, del, classes, inheritance, exceptions, builtin TypeError
# exercises: update_one_slot
# since: 3.9
class A:
    pass
class B(A):
    pass
b = B()
try:
    b + 1
except TypeError:
    print("TypeError")
def add(self, o):
    return o
A.__add__ = add
print(b + 1)
del A.__add__
try:
    b + 1
except TypeError:
    print("TypeError")
