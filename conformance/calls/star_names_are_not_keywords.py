# The names of *args and **kwargs cannot be used to fill them.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(*args, **kwargs):
    print(args, kwargs)
f(args=1, kwargs=2)
