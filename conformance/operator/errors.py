# Getters check their arguments when made and when called.
# level: detail
# needs: lambda, keyword-arguments, exceptions, bytes, import _operator, builtin Exception, builtin repr
# exercises: _operator_length_hint_impl
# since: 3.11
from _operator import *
from _operator import _compare_digest
for f in (itemgetter, lambda: attrgetter(1), methodcaller, lambda: methodcaller(1), lambda: itemgetter(1)(), lambda: attrgetter("a")(x=1),
          lambda: attrgetter("real.")(1), lambda: concat(1, 2), lambda: indexOf([], 1), call, lambda: _compare_digest("é", "é"),
          lambda: _compare_digest("a", b"a"), lambda: _compare_digest(1, 2)):
    try:
        f()
    except Exception as e:
        print(repr(e))
