# A short last batch is an error only if strict.
# level: detail
# needs: lambda, keyword-arguments, exceptions, import itertools, builtin Exception, builtin list, builtin next, builtin repr
# exercises: batched_next, pairwise_next
# since: 3.13
from itertools import batched, pairwise
print(list(batched("abcde", 2)), list(pairwise("abc")), list(pairwise("a")))
for f in (lambda: list(batched("abc", 2, strict=True)), lambda: batched(1, 0), lambda: next(batched("a", 2**62))):
    try:
        f()
    except Exception as e:
        print(repr(e))
