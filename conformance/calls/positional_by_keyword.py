# Ordinary parameters can be given by name in any order.
# level: language
# needs: functions, keyword-arguments
# exercises: initialize_locals
# since: 3.9
def f(a, b, c):
    print(a, b, c)
f(1, c=3, b=2)
f(c=1, a=2, b=3)
