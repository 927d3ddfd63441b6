# An assignment expression in a default binds where the def stands.
# level: language
# needs: functions, default-arguments, walrus
# exercises: symtable_handle_namedexpr
# since: 3.9
def f(a=(n := 3)):
    return a
print(n, f())
