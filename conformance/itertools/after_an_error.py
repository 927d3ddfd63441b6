# Some iterators go on after their source has raised, and others are finished.
# level: detail
# needs: lambda, exceptions, import itertools, builtin Exception, builtin bool, builtin list, builtin map, builtin next, builtin type
# exercises: chain_next
# since: 3.12
from itertools import *
source = lambda: map(lambda n: 6 // n, [0, 1, 2, 3])
for it in (accumulate(source()), batched(source(), 2), chain(source(), "x"), chain(1, "x"), islice(source(), 3),
           pairwise(source()), takewhile(bool, source()), tee(source())[0], zip_longest(source())):
    try:
        next(it)
    except Exception:
        print(type(it).__name__, list(it))
