# Builtins with keywords report missing, repeated, unknown and surplus arguments.
# level: detail
# needs: keyword-arguments, exceptions, floats, builtin TypeError, builtin eval, builtin exec, builtin pow, builtin round, builtin sum
# exercises: _PyArg_UnpackKeywords
# since: 3.13
try:
    pow(2)
except TypeError as e:
    print(e)
try:
    pow(2, 3, base=2)
except TypeError as e:
    print(e)
try:
    round(1.5, ndigit=1)
except TypeError as e:
    print(e)
try:
    round(1, 2, 3)
except TypeError as e:
    print(e)
try:
    sum(iterable=[])
except TypeError as e:
    print(e)
try:
    eval("1", {}, {}, {})
except TypeError as e:
    print(e)
try:
    exec("1", {}, {}, None)
except TypeError as e:
    print(e)
