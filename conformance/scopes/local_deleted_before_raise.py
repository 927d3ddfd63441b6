# A local deleted inside try is unbound in finally.
# level: language
# needs: functions, del, exceptions, builtin KeyError, builtin UnboundLocalError
# exercises: scan_block_for_locals
# since: 3.9
def f(x):
    try:
        del x
        raise KeyError
    finally:
        print(x)
try:
    f(1)
except UnboundLocalError:
    print("UnboundLocalError")
