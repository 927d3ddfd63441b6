# min and max name themselves in their errors.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin ValueError, builtin max, builtin min
# exercises: min_max
# since: 3.13
try:
    min()
except TypeError as e:
    print(e)
try:
    max([])
except ValueError as e:
    print(e)
try:
    max(1, 2, default=0)
except TypeError as e:
    print(e)
try:
    min([], other=1)
except TypeError as e:
    print(e)
try:
    min(1, "a")
except TypeError as e:
    print(e)
try:
    max(1, "a")
except TypeError as e:
    print(e)
