# int.__new__ cannot make a third bool.
# level: language
# needs: exceptions, builtin TypeError, builtin bool, builtin int
# exercises: tp_new_wrapper
# since: 3.9
try:
    int.__new__(bool, 2)
except TypeError:
    print("TypeError")
