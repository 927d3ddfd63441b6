# The callee's **kwargs is not the caller's dict.
# level: language
# needs: functions, variadic-parameters, call-unpacking
# exercises: DICT_MERGE
# since: 3.9
def f(**k):
    k["new"] = 1
d = {"a": 0}
f(**d)
print(d)
