# A huge index is an IndexError.
# level: language
# needs: exceptions, big-ints, builtin IndexError
# exercises: list_subscript
# since: 3.9
a = [1]
try:
    a[10**30]
except IndexError:
    print("IndexError")
try:
    a[-(10**30)] = 0
except IndexError:
    print("IndexError")
