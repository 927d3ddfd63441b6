# **kwargs lists keywords in the order of the call.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(m=0, **k):
    print(list(k))
f(z=1, m=2, **{"b": 3, "a": 4}, y=5)
