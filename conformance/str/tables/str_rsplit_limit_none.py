# `str.rsplit` raises TypeError for None as its limit.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_rsplit_impl
# since: 3.9
try:
    print("a,b,c".rsplit(",", None))
except TypeError:
    print("TypeError")
