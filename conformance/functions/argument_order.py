# Positional arguments are evaluated before keywords, even when starred later.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking
# exercises: codegen_call_helper_impl
# since: 3.9
def note(value):
    print(value, end=" ")
    return value
def f(*args, **kwargs):
    print(args, kwargs)
f(note(1), k=note(2), *note([3]), **note({"m": 4}))
