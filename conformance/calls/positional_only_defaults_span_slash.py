# Defaults run on across the slash.
# level: language
# needs: functions, default-arguments, keyword-arguments, positional-only
# exercises: initialize_locals
# since: 3.9
def f(a, b=2, /, c=3):
    print(a, b, c)
f(1)
f(1, c=0)
f(1, 0)
