# The callee's **kwargs is not the caller's dict.
# level: language
# needs:
# exercises: DICT_MERGE
# since:
def f(**k):
    k["new"] = 1
d = {"a": 0}
f(**d)
print(d)
