# A handler cannot read a local whose assignment failed.
# level: language
# needs: functions, exceptions, builtin UnboundLocalError, builtin ZeroDivisionError
# exercises: scan_block_for_locals
# since: 3.9
def f():
    try:
        x = 1 // 0
    except ZeroDivisionError:
        return x
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
