# A local already read as an operand is not changed by a later rebinding.
# level: language
# needs:
# exercises: optimize_load_fast
# since:
def f():
    x = [1]
    return x + (x := [2]) + x
print(f())
