# Unreachable code leaves no instructions, but keeps its names.
# level: detail
# needs: functions, code-objects, builtin len
# exercises: remove_unreachable
# since: 3.14
def f():
    if 0:
        a(b)
    while False:
        c()
    return
    d()
print(len(f.__code__.co_code), f.__code__.co_names, f.__code__.co_consts)
