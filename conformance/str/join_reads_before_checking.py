# join reads an iterator to its end before it checks any item.
# level: detail
# needs: functions, exceptions, generators, builtin TypeError
# exercises: _PyUnicode_JoinArray
# since: 3.9
def items():
    yield 1
    print("read on")
    yield "a"


try:
    "".join(items())
except TypeError as e:
    print(e)
