# Failed indexing tells reading from writing.
# level: detail
# needs: del, exceptions, big-ints, slices, builtin IndexError, builtin TypeError
# exercises: list_subscript
# since: 3.9
a = [1]
try:
    a[1]
except IndexError as e:
    print(e)
try:
    a[1] = 0
except IndexError as e:
    print(e)
try:
    del a[1]
except IndexError as e:
    print(e)
try:
    a[None]
except TypeError as e:
    print(e)
try:
    a[10**30]
except IndexError as e:
    print(e)
try:
    a[:"a"]
except TypeError as e:
    print(e)
