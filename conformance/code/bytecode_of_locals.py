# Loads and stores of locals are paired, borrowed and swapped statically.
# level: detail
# needs: functions, del, comprehensions, code-objects
# exercises: insert_superinstructions
# since: 3.14
def f(a, b):
    a, b = b, a
    return a + b
def g(a):
    b = a
    del a
    return [b for b in b]
def h(a):
    if a:
        b = 1
    return b
for fn in f, g, h:
    print(fn.__code__.co_code.hex())
