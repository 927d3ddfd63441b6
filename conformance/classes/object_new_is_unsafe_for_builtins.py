# object.__new__ cannot make a list or a dict subclass.
# level: language
# needs:
# exercises: tp_new_wrapper
# since:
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
