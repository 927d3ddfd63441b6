# A with block releases the view, and lets an error through.
# level: language
# needs: functions, exceptions, with, bytes, builtin KeyError, builtin ValueError, builtin memoryview
# exercises: memory_exit
# since: 3.9
def use(view):
    with view:
        raise KeyError


m = memoryview(b"a")
try:
    use(m)
except KeyError:
    print("KeyError")
try:
    m[0]
except ValueError:
    print("ValueError")
