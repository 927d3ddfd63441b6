# Unbound locals, cells, free variables and globals have their messages and names.
# level: detail
# needs: functions, lambda, exceptions, builtin NameError, builtin UnboundLocalError
# exercises: _PyEval_FormatExcUnbound
# since: 3.11
def f():
    def g():
        return cell
    for action in g, lambda: missing:
        try:
            action()
        except NameError as e:
            print(e, e.name)
    try:
        local
    except UnboundLocalError as e:
        print(e)
    try:
        cell
    except UnboundLocalError as e:
        print(e)
    local = cell = 0
f()
