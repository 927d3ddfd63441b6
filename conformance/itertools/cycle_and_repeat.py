# cycle() reads its input once, and a negative count repeats nothing.
# level: language
# needs:
# exercises: cycle_next, repeat_next
# since:
from itertools import cycle, islice, repeat
print(list(islice(cycle(print(n) or n for n in "ab"), 5)), list(cycle("")))
r = repeat("x", 2)
print(r, next(r), r, r.__length_hint__(), repeat(1), repeat(1, times=-1))
