# cycle() reads its input once, and a negative count repeats nothing.
# level: language
# needs: keyword-arguments, generator-expressions, import itertools, builtin list, builtin next
# exercises: cycle_next, repeat_next
# since: 3.9
from itertools import cycle, islice, repeat
print(list(islice(cycle(print(n) or n for n in "ab"), 5)), list(cycle("")))
r = repeat("x", 2)
print(r, next(r), r, r.__length_hint__(), repeat(1), repeat(1, times=-1))
