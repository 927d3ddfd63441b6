# Defaults fill exactly the parameters that were not given.
# level: language
# needs: functions, default-arguments, keyword-arguments
# exercises: initialize_locals
# since: 3.9
def f(a, b=2, c=3, d=4):
    print(a, b, c, d)
f(1)
f(1, c=0)
f(1, 0, d=0)
