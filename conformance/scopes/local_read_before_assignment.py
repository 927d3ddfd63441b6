# A later assignment makes an earlier read local.
# level: language
# needs:
# exercises: LOAD_FAST_CHECK
# since:
x = 1
def f():
    print(x)
    x = 2
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
