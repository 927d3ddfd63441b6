# x += yield reads x before it suspends.
# level: language
# needs: functions, exceptions, generators, builtin StopIteration, builtin next
# exercises: codegen_augassign
# since: 3.9
box = [1]
def g():
    box[0] += yield
it = g()
next(it)
box[0] = 100
try:
    it.send(2)
except StopIteration:
    print("StopIteration")
print(box)
