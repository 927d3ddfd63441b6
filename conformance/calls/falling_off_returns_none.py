# A function without a return value gives None.
# level: language
# needs:
# exercises: RETURN_VALUE
# since:
def f():
    1
def g():
    return
print(f(), g())
