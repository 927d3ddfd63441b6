# A constant division by zero fails only when it runs.
# level: language
# needs: functions, exceptions, builtin ZeroDivisionError
# exercises: fold_const_binop
# since: 3.9
def f():
    return 1 // 0
print("compiled")
try:
    f()
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    1 % 0
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    0 ** -1
except ZeroDivisionError:
    print("ZeroDivisionError")
