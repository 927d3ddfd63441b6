# A handler cannot name a list or an instance.
# level: language
# needs:
# exercises: _PyEval_CheckExceptTypeValid
# since:
def f(what):
    try:
        raise KeyError
    except what:
        pass
try:
    f([KeyError])
except TypeError:
    print("TypeError")
try:
    f(KeyError())
except TypeError:
    print("TypeError")
