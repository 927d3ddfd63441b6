# Source may be any bytes-like object, and eval strips only leading blanks.
# level: detail
# needs: exceptions, bytes, slices, builtin SyntaxError, builtin UnicodeEncodeError, builtin bytearray, builtin eval, builtin exec, builtin memoryview
# exercises: _Py_SourceAsString
# since: 3.11
print(eval(bytearray(b" 1")), eval(memoryview(b"x23y")[1:3]))
try:
    exec(" 1")
except SyntaxError as e:
    print(e)
try:
    eval("\n 1")
except SyntaxError as e:
    print(e)
try:
    eval("1\0")
except SyntaxError as e:
    print(e)
try:
    eval("'\ud800'")
except UnicodeEncodeError as e:
    print(e)
