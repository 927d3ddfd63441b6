# A local deleted inside try is unbound in finally.
# level: language
# needs:
# exercises: scan_block_for_locals
# since:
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
