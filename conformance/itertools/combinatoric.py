# The combinatoric iterators go in lexicographic order of positions.
# level: language
# needs: lambda, keyword-arguments, call-unpacking, import itertools, builtin list, builtin map
# exercises: product_next, combinations_next
# since: 3.9
from itertools import *
show = lambda it: print(*map("".join, it), sep=",", end=" | ")
for pool, r in (("abc", 2), ("abc", 0), ("", 0), ("", 1), ("ab", 3), ("abca", 3)):
    for f in (combinations, combinations_with_replacement, permutations):
        show(f(pool, r))
    print()
print(list(product("ab", "c", repeat=2)), list(product()), list(product("a", "")))
