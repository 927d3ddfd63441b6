# Code with other constants or names runs with them.
# level: detail
# needs:
# exercises: code_replace_impl
# since:
def f():
    return "old", len
f.__code__ = f.__code__.replace(co_consts=("new",)).__replace__(co_names=("abs",))
print(f())
