# A function without a return value gives None.
# level: language
# needs: functions
# exercises: RETURN_VALUE
# since: 3.9
def f():
    1
def g():
    return
print(f(), g())
