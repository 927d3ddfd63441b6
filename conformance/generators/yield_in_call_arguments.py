# A call's arguments can come from yields, in order.
# level: language
# needs: functions, keyword-arguments, call-unpacking, exceptions, generators, builtin StopIteration, builtin next
# exercises: YIELD_VALUE
# since: 3.9
def g():
    (yield "f")(*(yield "args"), sep=(yield "sep"))
it = g()
print(next(it), it.send(print), it.send([1, 2]))
try:
    it.send("-")
except StopIteration:
    print("StopIteration")
