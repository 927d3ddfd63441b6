# Every finally on the stack runs before the program ends.
# level: language
# needs:
# exercises: PyTraceBack_Here
# since:
def f(n):
    try:
        return f(n - 1) + 1 // n if n else 1 // n
    finally:
        print(n)
f(2)
