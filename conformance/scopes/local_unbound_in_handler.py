# A handler cannot read a local whose assignment failed.
# level: language
# needs:
# exercises: scan_block_for_locals
# since:
def f():
    try:
        x = 1 // 0
    except ZeroDivisionError:
        return x
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
