# A lone star argument is iterated after the keywords are evaluated, and others before.
# level: detail
# needs:
# exercises: CALL_FUNCTION_EX
# since:
def g():
    print("iterated")
    yield
def f(*a, **k):
    pass
f(*g(), k=print("keyword"))
f(0, *g(), k=print("keyword"))
