# Copies share one reading of the source, which cannot be re-entered.
# level: detail
# needs: exceptions, comprehensions, generator-expressions, import itertools, builtin RuntimeError, builtin next, builtin range, builtin sum
# exercises: itertools_tee_impl
# since: 3.12
from itertools import tee
a, b = tee(range(200))
print(sum(a), next(b), next(b.__copy__()), [next(c) for c in tee(b)], next(b), tee(5, 0))
a, b = tee(next(b) for _ in "x")
try:
    next(a)
except RuntimeError as e:
    print(e)
