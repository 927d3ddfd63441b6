# Each level of a recursion has its own variables.
# level: language
# needs: functions
# exercises: CALL
# since: 3.9
def f(n):
    mine = n * 10
    if n:
        f(n - 1)
    print(mine)
f(2)
