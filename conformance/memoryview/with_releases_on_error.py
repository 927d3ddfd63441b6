# A with block releases the view, and lets an error through.
# level: language
# needs:
# exercises: memory_exit
# since:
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
