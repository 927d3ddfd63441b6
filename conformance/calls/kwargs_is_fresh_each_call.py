# An empty **kwargs is a new dict on every call.
# level: language
# needs: functions, variadic-parameters
# exercises: initialize_locals
# since: 3.9
def f(**k):
    return k
f()["x"] = 1
print(f())
