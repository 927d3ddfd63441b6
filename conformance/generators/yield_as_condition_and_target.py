# A yield can be a loop's condition and a subscript of a target.
# level: language
# needs:
# exercises: YIELD_VALUE
# since:
d = {}
def g():
    while (yield "more?"):
        d[(yield "key")] = yield "value"
it = g()
print(next(it), it.send(True), it.send("v"), it.send("k"), d)
