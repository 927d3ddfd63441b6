# An exception that passes through finally keeps the line of its raise.
# level: language
# needs: exceptions, tracebacks, builtin KeyError
# exercises: RERAISE
# since: 3.9
try:
    try:
        raise KeyError
    finally:
        x = 1
except KeyError as e:
    print(e.__traceback__.tb_lineno, e.__traceback__.tb_next)
