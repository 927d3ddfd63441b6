# A local deleted on the first turn is unbound on the second.
# level: language
# needs: functions, del, exceptions, builtin UnboundLocalError
# exercises: scan_block_for_locals
# since: 3.9
def f(x):
    for i in 1, 2:
        print(x)
        del x
try:
    f(5)
except UnboundLocalError:
    print("UnboundLocalError")
