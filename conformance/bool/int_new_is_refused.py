# int.__new__ cannot make a third bool.
# level: language
# needs:
# exercises: tp_new_wrapper
# since:
try:
    int.__new__(bool, 2)
except TypeError:
    print("TypeError")
