# reversed() prefers __reversed__, and any error ends it.
# level: detail
# needs: functions, lambda, classes, inheritance, exceptions, sets, builtin Exception, builtin next, builtin repr, builtin reversed
# exercises: reversed_new_impl
# since: 3.14
class S:
    def __len__(self): return 3
    def __getitem__(self, n): return 2 // (n - 1)
class Refuses(S): __reversed__ = None
class Own(S):
    def __reversed__(self): return "anything"
it = reversed(S())
print(next(it), reversed(Own()))
for f in (lambda: next(it), lambda: next(it), lambda: reversed(Refuses()), lambda: reversed({1})):
    try:
        f()
    except Exception as e:
        print(repr(e))
