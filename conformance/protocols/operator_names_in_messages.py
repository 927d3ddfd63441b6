# The message for unsupported operands shows each operator's symbol.
# level: detail
# needs: exceptions, floats, builtin TypeError, builtin divmod, builtin eval, builtin exec, builtin pow
# exercises: binop_type_error
# since: 3.10
a = b = None
for op in "+ - * / // % @ ** << >> & | ^".split():
    try:
        eval("a " + op + " b")
    except TypeError as e:
        print(e)
    try:
        exec("a " + op + "= b")
    except TypeError as e:
        print(e)
try:
    divmod(a, b)
except TypeError as e:
    print(e)
try:
    pow(a, 1, 2.5)
except TypeError as e:
    print(e)
