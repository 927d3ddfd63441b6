# Views compare by the values of their items.
# level: detail
# needs: exceptions, import array, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: memory_richcompare
# since: 3.14
from array import array
for source in r"""
memoryview(array("i", [1, 2])) == array("d", [1, 2])
memoryview(b"ab") == b"ab"
hash(memoryview(b"ab")) == hash(b"ab")
hash(memoryview(bytearray()))
memoryview(b"abab").index(97, 1)
memoryview(b"abc").hex(":")
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
