# The source must be text, bytes or code.
# level: language
# needs: exceptions, builtin TypeError, builtin compile, builtin eval, builtin exec
# exercises: _Py_SourceAsString
# since: 3.9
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
