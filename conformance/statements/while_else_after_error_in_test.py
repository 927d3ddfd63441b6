# An error in the condition skips else.
# level: language
# needs:
# exercises: codegen_while
# since:
n = 1
try:
    while 1 // n:
        n -= 1
    else:
        print("else")
except ZeroDivisionError:
    print("ZeroDivisionError")
