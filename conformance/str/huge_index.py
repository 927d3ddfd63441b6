# A huge index is out of range, and a huge slice bound is clipped.
# level: language
# needs:
# exercises: unicode_subscript
# since:
print("abc"[-(10**30) : 10**30], "abc"[:: 10**30], "abc"[:: -(10**30)])
try:
    "abc"[10**30]
except IndexError:
    print("IndexError")
