# A comprehension's target does not leak, even on an error.
def f():
    x = "outer"
    try:
        [1 / x for x in (1, 0)]
    except ZeroDivisionError:
        print(x)
f()
