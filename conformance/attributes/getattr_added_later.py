# A __getattr__ added to a base takes effect, and so does its removal.
# level: language
# needs:
# exercises: update_one_slot
# since:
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
