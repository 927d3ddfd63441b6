# The binding that nonlocal needs may come later in the text.
# level: language
# needs: functions, nonlocal
# exercises: analyze_name
# since: 3.9
def f():
    def g():
        nonlocal x
        x = 1
    g()
    print(x)
    x = 2
f()
