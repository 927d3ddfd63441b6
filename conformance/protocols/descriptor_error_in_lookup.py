# An AttributeError from binding a special method counts as absence for some protocols only.
# level: detail
# needs: functions, lambda, decorators, classes, exceptions, builtin AttributeError, builtin Exception, builtin hash, builtin iter, builtin len, builtin property, builtin repr
# exercises: lookup_maybe_method
# since: 3.14
class C:
    @property
    def fail(self):
        raise AttributeError("from property")
    __eq__ = __add__ = __len__ = __iter__ = __hash__ = __contains__ = fail
for f in lambda c: c == 1, lambda c: c + 1, len, iter, hash, lambda c: 1 in c:
    try:
        print(f(C()))
    except Exception as e:
        print(repr(e))
