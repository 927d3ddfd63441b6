# vars, round, next, iter, len and sorted name their problem.
# level: detail
# needs:
# exercises: builtin_vars
# since:
try:
    vars(1)
except TypeError as e:
    print(e)
try:
    round("a")
except TypeError as e:
    print(e)
try:
    next([])
except TypeError as e:
    print(e)
try:
    iter(1, 2)
except TypeError as e:
    print(e)
try:
    len(1)
except TypeError as e:
    print(e)
try:
    sorted()
except TypeError as e:
    print(e)
try:
    sorted([], cmp=1)
except TypeError as e:
    print(e)
try:
    aiter(1)
except TypeError as e:
    print(e)
try:
    anext(1)
except TypeError as e:
    print(e)
