# Constant operands of the wrong type fail only when they run.
# level: language
# needs: exceptions, floats, matmul, builtin TypeError
# exercises: fold_const_unaryop
# since: 3.9
try:
    -"a"
except TypeError:
    print("TypeError")
try:
    ~1.5
except TypeError:
    print("TypeError")
try:
    "a" + 1
except TypeError:
    print("TypeError")
try:
    1 @ 2
except TypeError:
    print("TypeError")
