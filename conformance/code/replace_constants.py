# Code with other constants or names runs with them.
# level: detail
# needs: functions, keyword-arguments, code-objects, builtin len
# exercises: code_replace_impl
# since: 3.14
def f():
    return "old", len
f.__code__ = f.__code__.replace(co_consts=("new",)).__replace__(co_names=("abs",))
print(f())
