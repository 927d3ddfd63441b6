# The filters stop asking their predicate once it has decided.
# level: language
# needs: functions, keyword-arguments, import itertools, builtin iter, builtin list
# exercises: dropwhile_next, takewhile_next
# since: 3.9
from itertools import compress, dropwhile, filterfalse, takewhile
def small(n):
    print(n, end=" ")
    return n < 2
for f in (dropwhile, takewhile, filterfalse):
    it = iter([1, 2, 0, 3])
    print(list(f(small, it)), list(it))
data = iter("abcd")
print(list(compress(data, [1, 0])), list(data), list(filterfalse(None, [0, 1, ""])))
