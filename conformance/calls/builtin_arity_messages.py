# Each calling convention of builtins has its own complaint.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin divmod, builtin getattr, builtin globals, builtin iter, builtin len
# exercises: cfunction_vectorcall_NOARGS
# since: 3.9
try:
    globals(1)
except TypeError as e:
    print(e)
try:
    globals(a=1)
except TypeError as e:
    print(e)
try:
    len()
except TypeError as e:
    print(e)
try:
    len(1, 2)
except TypeError as e:
    print(e)
try:
    divmod(1)
except TypeError as e:
    print(e)
try:
    getattr(1, 2, 3, 4)
except TypeError as e:
    print(e)
try:
    iter(a=1)
except TypeError as e:
    print(e)
