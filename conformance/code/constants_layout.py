# co_consts keeps the first constant and those still used, and small ints need none.
# level: detail
# needs: functions, code-objects
# exercises: remove_unused_consts
# since: 3.14
def f():
    "doc"
    return 1, "a" * 2
def g(x):
    x = 7
    x = 8
    x = 300
    return -1
print(f.__code__.co_consts, g.__code__.co_consts)
