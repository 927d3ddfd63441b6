# After a value has passed through, each generator of a chain is suspended at its own `yield from`.
# level: detail
# needs: functions, exceptions, generators, yield-from, generator-expressions, frames, import sys, builtin KeyError, builtin repr
# exercises: SEND
# since: 3.11
import sys
def level(n):
    try:
        raise KeyError(n)
    except KeyError:
        result = yield from level(n - 1) if n else (item for item in "ab")
        yield n, repr(sys.exception()), result
outer = level(3)
for value in outer:
    chain, g = [], outer
    while g:
        chain.append((g.gi_running, g.gi_suspended, g.gi_frame.f_lineno, g.gi_frame.f_back))
        g = g.gi_yieldfrom
    print(value, chain, sys.exception())
