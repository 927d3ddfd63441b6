# object.__new__ cannot make a list or a dict subclass.
# level: language
# needs: classes, inheritance, exceptions, builtin TypeError, builtin dict, builtin list, builtin object
# exercises: tp_new_wrapper
# since: 3.9
class D(dict):
    pass
try:
    object.__new__(list)
except TypeError:
    print("TypeError")
try:
    object.__new__(D)
except TypeError:
    print("TypeError")
