# Failed uses of range have their own messages.
# level: detail
# needs: exceptions, big-ints, builtin IndexError, builtin OverflowError, builtin TypeError, builtin ValueError, builtin len, builtin range
# exercises: range_from_array
# since: 3.14
try:
    range()
except TypeError as e:
    print(e)
try:
    range(1, 2, 3, 4)
except TypeError as e:
    print(e)
try:
    range(1, 2, 0)
except ValueError as e:
    print(e)
try:
    range(1)[1]
except IndexError as e:
    print(e)
try:
    range(1)["a"]
except TypeError as e:
    print(e)
try:
    range(1).index(5)
except ValueError as e:
    print(e)
try:
    range(1).index("a")
except ValueError as e:
    print(e)
try:
    len(range(2**63))
except OverflowError as e:
    print(e)
