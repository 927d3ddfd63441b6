# Operands already evaluated survive a yield.
# level: language
# needs:
# exercises: YIELD_VALUE
# since:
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
