# A keyword cannot come twice through **.
# level: language
# needs:
# exercises: DICT_MERGE
# since:
def f(**k):
    pass
try:
    f(a=1, **{"a": 2})
except TypeError:
    print("TypeError")
try:
    f(**{"a": 1}, **{"a": 1})
except TypeError:
    print("TypeError")
try:
    f(**{"a": 1}, a=2)
except TypeError:
    print("TypeError")
