# A bare annotation is binding enough for nonlocal.
# level: language
# needs: functions, nonlocal, annotations, builtin int
# exercises: analyze_name
# since: 3.9
def f():
    x: int
    def g():
        nonlocal x
        x = 3
    g()
    return x
print(f())
