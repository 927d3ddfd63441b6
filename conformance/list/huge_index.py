# A huge index is an IndexError.
# level: language
# needs:
# exercises: list_subscript
# since:
a = [1]
try:
    a[10**30]
except IndexError:
    print("IndexError")
try:
    a[-(10**30)] = 0
except IndexError:
    print("IndexError")
