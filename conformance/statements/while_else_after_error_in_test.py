# An error in the condition skips else.
# level: language
# needs: loop-else, exceptions, builtin ZeroDivisionError
# exercises: codegen_while
# since: 3.9
n = 1
try:
    while 1 // n:
        n -= 1
    else:
        print("else")
except ZeroDivisionError:
    print("ZeroDivisionError")
