# A base needs a value to go with it.
# level: language
# needs:
# exercises: long_new_impl
# since:
try:
    int(base=10)
except TypeError:
    print("TypeError")
