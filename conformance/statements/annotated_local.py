# An annotation alone makes a name local, and is never evaluated.
x = 1
def f():
    x: undefined
    return x
try:
    f()
except UnboundLocalError as error:
    print(error)
