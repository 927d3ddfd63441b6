# A sub-iterator is closed if it can be, and need not have `throw`.
# level: language
# needs: functions, classes, exceptions, generators, yield-from, builtin KeyError, builtin next
# exercises: gen_close_iter
# since: 3.9
class Source:
    def __iter__(self): return self
    def __next__(self): return 1
    def close(self): print("closed")
def outer():
    try:
        yield from Source()
    except KeyError:
        yield "raised in outer"
a, b = outer(), outer()
next(a), next(b)
a.close()
print(b.throw(KeyError))
