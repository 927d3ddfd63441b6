# Slices are assigned and deleted as in a list, unless a buffer is exported.
# level: detail
# needs: del, exceptions, slices, import array, builtin Exception, builtin eval, builtin memoryview, builtin range, builtin repr, builtin type
# exercises: array_ass_subscr
# since: 3.9
from array import array
items = array("h", range(6))
items[1:3] = items
del items[::3]
items.byteswap()
print(items)
view = memoryview(items)
for source in r"""
items.append(0)
items.pop()
items.__setitem__(slice(None, None, 2), array("h"))
view.format
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
