# Operands already evaluated survive a yield.
# level: language
# needs: functions, exceptions, generators, builtin StopIteration, builtin next
# exercises: YIELD_VALUE
# since: 3.9
def g():
    print([1, (yield), 2 + (yield), {"k": (yield)}])
it = g()
next(it)
it.send("a")
it.send(10)
try:
    it.send("c")
except StopIteration:
    print("StopIteration")
