# A yield can be a loop's condition and a subscript of a target.
# level: language
# needs: functions, generators, builtin next
# exercises: YIELD_VALUE
# since: 3.9
d = {}
def g():
    while (yield "more?"):
        d[(yield "key")] = yield "value"
it = g()
print(next(it), it.send(True), it.send("v"), it.send("k"), d)
