# Closing runs `finally` clauses from the innermost generator out.
# level: language
# needs: functions, exceptions, yield-from, builtin next
# exercises: gen_close_iter
# since: 3.9
def level(n):
    try:
        yield from level(n - 1) if n else [0]
    finally:
        print(n)
g = level(2)
next(g)
g.close()
print("after")
