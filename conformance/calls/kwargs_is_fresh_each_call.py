# An empty **kwargs is a new dict on every call.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(**k):
    return k
f()["x"] = 1
print(f())
