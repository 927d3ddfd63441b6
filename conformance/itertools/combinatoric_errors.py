# Bad lengths are refused before anything is yielded.
# level: detail
# needs: lambda, keyword-arguments, exceptions, floats, import itertools, builtin Exception, builtin repr
# exercises: itertools_combinations_impl
# since: 3.13
from itertools import *
for f in (lambda: product("a", repeat=-1), lambda: product("a", repeat=2**62), lambda: product("a", x=1), lambda: combinations("a", -1),
          lambda: combinations("a", 2**62), lambda: permutations("a", 1.0), lambda: zip_longest(x=1), lambda: chain(x=1), lambda: count("a")):
    try:
        f()
    except Exception as e:
        print(repr(e))
