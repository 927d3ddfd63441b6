# A lone star argument is iterated after the keywords are evaluated, and others before.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, generators
# exercises: CALL_FUNCTION_EX
# since: 3.9
def g():
    print("iterated")
    yield
def f(*a, **k):
    pass
f(*g(), k=print("keyword"))
f(0, *g(), k=print("keyword"))
