# A dropped, unfinished async generator goes to the finalizer hook instead of being closed.
# level: detail
# needs: keyword-arguments, exceptions, generators, async, async-generators, import sys, builtin StopIteration, builtin len
# exercises: _PyGen_Finalize
# since: 3.9
import sys
kept = []
sys.set_asyncgen_hooks(finalizer=kept.append)
async def g():
    try:
        yield
    finally:
        print("finally")
try:
    g().asend(None).send(None)
except StopIteration:
    pass
print(len(kept))
try:
    kept.pop().aclose().send(None)
except StopIteration:
    pass
print(len(kept))
