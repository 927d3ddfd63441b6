# A function keeps the name of its def.
# level: language
# needs:
# exercises: func_get_name
# since:
def f():
    pass
g = f
print(g.__name__, (lambda: 0).__name__)
