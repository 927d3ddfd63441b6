# Live references act as their targets, and a dead one keeps only a hash that it has given.
# level: detail
# needs: lambda, keyword-arguments, del, exceptions, import _weakref, builtin TypeError, builtin frozenset, builtin hash
# exercises: weakref_richcompare
# since: 3.11
from _weakref import ref
a, b = frozenset([1]), frozenset([1])
ra, rb = ref(a), ref(b)
print(ra == rb, hash(ra) == hash(a), ra.__lt__(rb))
expected = hash(a)
del a, b
print(ra == rb, ra == ra, hash(ra) == expected)
for f in (lambda: hash(rb), lambda: ref(1), lambda: ref(), lambda: ra(1), lambda: ref(ref, callback=None)):
    try:
        f()
    except TypeError as e:
        print(e)
