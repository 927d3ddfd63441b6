# Some iterators pass on their source's own StopIteration.
# level: detail
# needs: functions, exceptions, generators, import itertools, builtin StopIteration, builtin bool, builtin enumerate, builtin max, builtin next, builtin type
# exercises: starmap_next
# since: 3.12
from itertools import *
def source():
    return "own"
    yield
for it in (accumulate(source()), compress(source(), ""), dropwhile(bool, source()), takewhile(bool, source()),
           filterfalse(None, source()), islice(source(), 1), pairwise(source()), starmap(max, source()), enumerate(source()),
           batched(source(), 1), chain(source()), cycle(source()), groupby(source()), tee(source())[0], zip_longest(source())):
    try:
        next(it)
    except StopIteration as e:
        print(type(it).__name__, e.value)
