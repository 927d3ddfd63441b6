# The value is taken before `finally` runs.
# level: language
# needs:
# exercises: codegen_return
# since:
def f():
    x = 1
    try:
        return x
    finally:
        x = 2
print(f())
