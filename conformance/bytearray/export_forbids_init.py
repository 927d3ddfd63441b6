# __init__ and resize are refused while there is a view.
# level: detail
# needs: exceptions, bytes, builtin BufferError, builtin IndexError, builtin bytearray, builtin memoryview
# exercises: bytearray___init___impl
# since: 3.14
a = bytearray(b"a")
m = memoryview(a)
try:
    a.__init__()
except BufferError as e:
    print(e)
try:
    a.resize(2)
except BufferError as e:
    print(e)
a.resize(1)
try:
    bytearray().pop()
except IndexError as e:
    print(e)
