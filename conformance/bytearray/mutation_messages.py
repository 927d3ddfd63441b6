# Failed changes of a bytearray have their own messages.
# level: detail
# needs: exceptions, bytes, slices, builtin IndexError, builtin TypeError, builtin ValueError, builtin bytearray
# exercises: bytearray_ass_subscript
# since: 3.14
a = bytearray(b"ab")
try:
    a[2] = 0
except IndexError as e:
    print(e)
try:
    a["a"] = 0
except TypeError as e:
    print(e)
try:
    a[:] = 1
except TypeError as e:
    print(e)
try:
    a[::2] = b"ab"
except ValueError as e:
    print(e)
try:
    a.pop(5)
except IndexError as e:
    print(e)
try:
    a.remove(0)
except ValueError as e:
    print(e)
try:
    a.extend(1)
except TypeError as e:
    print(e)
try:
    a.extend("a")
except TypeError as e:
    print(e)
try:
    a.resize(-2)
except ValueError as e:
    print(e)
try:
    a += 1
except TypeError as e:
    print(e)
