# Deleting __defaults__ makes the parameters required.
# level: language
# needs:
# exercises: func_set_defaults
# since:
def f(a=1):
    pass
del f.__defaults__
print(f.__defaults__)
try:
    f()
except TypeError:
    print("TypeError")
