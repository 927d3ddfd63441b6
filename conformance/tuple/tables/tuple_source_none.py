# `tuple` raises TypeError for None as its source.
# level: language
# needs: exceptions, builtin TypeError, builtin tuple
# exercises: tuple_new_impl
# since: 3.9
try:
    print(tuple(None))
except TypeError:
    print("TypeError")
