# After a suppressed error, a local that was not reached is unbound.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, with, builtin UnboundLocalError
# exercises: scan_block_for_locals
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        return True
def f():
    with M():
        x = 1 // 0
    return x
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
