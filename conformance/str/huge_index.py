# A huge index is out of range, and a huge slice bound is clipped.
# level: language
# needs: exceptions, big-ints, slices, builtin IndexError
# exercises: unicode_subscript
# since: 3.9
print("abc"[-(10**30) : 10**30], "abc"[:: 10**30], "abc"[:: -(10**30)])
try:
    "abc"[10**30]
except IndexError:
    print("IndexError")
