# A built-in __new__ needs a subclass of its own type.
# level: language
# needs: exceptions, builtin TypeError, builtin int, builtin str
# exercises: tp_new_wrapper
# since: 3.9
try:
    int.__new__(str)
except TypeError:
    print("TypeError")
try:
    int.__new__(1)
except TypeError:
    print("TypeError")
try:
    int.__new__()
except TypeError:
    print("TypeError")
