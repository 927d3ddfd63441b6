# The expression of a return is still inside the try.
# level: language
# needs: functions, exceptions, builtin ZeroDivisionError
# exercises: codegen_return
# since: 3.9
def f():
    try:
        return 1 // 0
    except ZeroDivisionError:
        return "caught"
print(f())
