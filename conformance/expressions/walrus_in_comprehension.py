# `:=` in a comprehension binds in the scope around it.
def f():
    total = 0
    print([total := total + n for n in range(4)], total)
f()
