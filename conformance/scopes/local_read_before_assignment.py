# A later assignment makes an earlier read local.
# level: language
# needs: functions, exceptions, builtin UnboundLocalError
# exercises: LOAD_FAST_CHECK
# since: 3.9
x = 1
def f():
    print(x)
    x = 2
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
