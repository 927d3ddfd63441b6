# *args is a plain tuple even when a subclass was unpacked.
# level: language
# needs:
# exercises: CALL_FUNCTION_EX
# since:
class T(tuple):
    pass
def f(*a):
    return type(a) is tuple
print(f(*T((1, 2))))
