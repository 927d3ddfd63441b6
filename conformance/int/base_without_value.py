# A base needs a value to go with it.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin int
# exercises: long_new_impl
# since: 3.9
try:
    int(base=10)
except TypeError:
    print("TypeError")
