# join reads an iterator to its end before it checks any item.
# level: detail
# needs:
# exercises: _PyUnicode_JoinArray
# since:
def items():
    yield 1
    print("read on")
    yield "a"


try:
    "".join(items())
except TypeError as e:
    print(e)
