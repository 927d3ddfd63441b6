# An initial value comes first, and a fill value stands for what is missing.
# level: language
# needs: keyword-arguments, import itertools, builtin list, builtin max, builtin pow
# exercises: accumulate_next, zip_longest_next
# since: 3.9
from itertools import accumulate, starmap, zip_longest
print(list(accumulate("abc")), list(accumulate([], initial=0)), list(accumulate([2, 3], pow, initial=2)))
print(list(zip_longest("abc", "d", "", fillvalue=0)), list(zip_longest()), list(starmap(max, ["ab", [1, 2]])))
