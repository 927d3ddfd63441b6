# A local already read as an operand is not changed by a later rebinding.
# level: language
# needs: functions, walrus
# exercises: optimize_load_fast
# since: 3.9
def f():
    x = [1]
    return x + (x := [2]) + x
print(f())
