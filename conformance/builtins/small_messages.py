# vars, round, next, iter, len and sorted name their problem.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin aiter, builtin anext, builtin iter, builtin len, builtin next, builtin round, builtin sorted, builtin vars
# exercises: builtin_vars
# since: 3.13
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
