# Closing runs `finally` clauses from the innermost generator out.
# level: language
# needs:
# exercises: gen_close_iter
# since:
def level(n):
    try:
        yield from level(n - 1) if n else [0]
    finally:
        print(n)
g = level(2)
next(g)
del g
print("after")
