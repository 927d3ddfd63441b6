# The line of a failing operand is its own, in a statement of several lines.
# level: language
# needs: exceptions, tracebacks, builtin ZeroDivisionError
# exercises: PyCode_Addr2Line
# since: 3.9
try:
    x = [1,
            1 // 0,
            3]
except ZeroDivisionError as e:
    print(e.__traceback__.tb_lineno)
