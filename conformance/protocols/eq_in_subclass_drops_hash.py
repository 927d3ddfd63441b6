# A subclass that overrides __eq__ must take its base's __hash__ by hand.
# level: language
# needs: functions, classes, inheritance, exceptions, builtin TypeError, builtin hash
# exercises: type_ready_set_hash
# since: 3.9
class A:
    def __hash__(self):
        return 7
class B(A):
    def __eq__(self, o):
        return True
class C(B):
    __hash__ = A.__hash__
try:
    hash(B())
except TypeError:
    print("TypeError")
print(hash(C()))
