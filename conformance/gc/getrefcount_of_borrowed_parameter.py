# A local that is passed down through calls is borrowed, and adds nothing to its count.
# level: detail
# needs: functions, lambda, keyword-arguments, variadic-parameters, import sys
# exercises: sys_getrefcount_impl, LOAD_FAST_BORROW
# since: 3.14
from sys import getrefcount
def inner(value):
    return getrefcount(value)
def middle(value):
    return inner(value=value)
def starred(*values):
    return getrefcount(values[0])
def captured(value):
    return lambda: getrefcount(value)
def outer():
    value = []
    return inner(value), middle(value), starred(value), captured(value)(), inner([])
print(outer())
