# A function keeps the name of its def.
# level: language
# needs: functions, lambda
# exercises: func_get_name
# since: 3.9
def f():
    pass
g = f
print(g.__name__, (lambda: 0).__name__)
