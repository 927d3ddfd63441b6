# The names of *args and **kwargs cannot be used to fill them.
# level: language
# needs: functions, keyword-arguments, variadic-parameters
# exercises: initialize_locals
# since: 3.9
def f(*args, **kwargs):
    print(args, kwargs)
f(args=1, kwargs=2)
