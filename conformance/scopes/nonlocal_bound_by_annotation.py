# A bare annotation is binding enough for nonlocal.
# level: language
# needs:
# exercises: analyze_name
# since:
def f():
    x: int
    def g():
        nonlocal x
        x = 3
    g()
    return x
print(f())
