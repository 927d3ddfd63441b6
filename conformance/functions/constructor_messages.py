# The function type reports each wrong argument.
# level: detail
# needs: functions, lambda, keyword-arguments, exceptions, code-objects, builtin TypeError, builtin ValueError, builtin type
# exercises: func_new_impl
# since: 3.13
def outer(x):
    return lambda: x
F, free = type(outer), outer(1).__code__
try:
    F(1, {})
except TypeError as e:
    print(e)
try:
    F(free, [])
except TypeError as e:
    print(e)
try:
    F(free, {}, 1)
except TypeError as e:
    print(e)
try:
    F(free, {}, None, [])
except TypeError as e:
    print(e)
try:
    F(free, {})
except TypeError as e:
    print(e)
try:
    F(free, {}, None, None, [])
except TypeError as e:
    print(e)
try:
    F(free, {}, None, None, ())
except ValueError as e:
    print(e)
try:
    F(free, {}, None, None, (1,))
except TypeError as e:
    print(e)
try:
    F(outer.__code__, {}, kwdefaults=1)
except TypeError as e:
    print(e)
