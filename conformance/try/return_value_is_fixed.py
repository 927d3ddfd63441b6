# The value is taken before `finally` runs.
def f():
    x = 1
    try:
        return x
    finally:
        x = 2
print(f())
