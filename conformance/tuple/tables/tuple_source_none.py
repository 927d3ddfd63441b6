# `tuple` raises TypeError for None as its source.
# level: language
# needs:
# exercises: tuple_new_impl
# since:
try:
    print(tuple(None))
except TypeError:
    print("TypeError")
