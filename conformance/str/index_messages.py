# Failed indexing names the index's type.
# level: detail
# needs: exceptions, floats, big-ints, slices, builtin IndexError, builtin TypeError, builtin ValueError
# exercises: unicode_subscript
# since: 3.11
try:
    "a"[1]
except IndexError as e:
    print(e)
try:
    "a"[None]
except TypeError as e:
    print(e)
try:
    "a"[10**30]
except IndexError as e:
    print(e)
try:
    "a"[1.0:]
except TypeError as e:
    print(e)
try:
    "a"[::0]
except ValueError as e:
    print(e)
