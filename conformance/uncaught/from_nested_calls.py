# Every finally on the stack runs before the program ends.
# level: language
# needs: functions, exceptions
# exercises: PyTraceBack_Here
# since: 3.9
def f(n):
    try:
        return f(n - 1) + 1 // n if n else 1 // n
    finally:
        print(n)
f(2)
