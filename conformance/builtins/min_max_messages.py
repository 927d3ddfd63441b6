# min and max name themselves in their errors.
# level: detail
# needs:
# exercises: min_max
# since:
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
