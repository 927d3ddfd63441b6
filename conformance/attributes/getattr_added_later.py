# A __getattr__ added to a base takes effect, and so does its removal.
# level: language
# needs: functions, del, classes, inheritance, exceptions, builtin AttributeError
# exercises: update_one_slot
# since: 3.9
class A:
    pass
class B(A):
    pass
def hook(self, n):
    return n
A.__getattr__ = hook
print(B().x)
del A.__getattr__
try:
    B().x
except AttributeError:
    print("AttributeError")
