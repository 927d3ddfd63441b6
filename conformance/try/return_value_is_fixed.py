# The value is taken before `finally` runs.
# level: language
# needs: functions, exceptions
# exercises: codegen_return
# since: 3.9
def f():
    x = 1
    try:
        return x
    finally:
        x = 2
print(f())
