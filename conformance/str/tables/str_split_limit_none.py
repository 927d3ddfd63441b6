# `str.split` raises TypeError for None as its limit.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_split_impl
# since: 3.9
try:
    print("a,b,c".split(",", None))
except TypeError:
    print("TypeError")
