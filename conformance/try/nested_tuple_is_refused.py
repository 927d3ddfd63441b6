# A tuple within a handler's tuple is a TypeError.
# level: language
# needs:
# exercises: _PyEval_CheckExceptTypeValid
# since:
def f():
    try:
        raise KeyError
    except (KeyError, (ValueError,)):
        print("caught")
try:
    f()
except TypeError:
    print("TypeError")
