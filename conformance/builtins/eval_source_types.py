# The source must be text, bytes or code.
# level: language
# needs:
# exercises: _Py_SourceAsString
# since:
try:
    eval(1)
except TypeError:
    print("TypeError")
try:
    exec(["x = 1"])
except TypeError:
    print("TypeError")
try:
    compile(None, "f", "exec")
except TypeError:
    print("TypeError")
