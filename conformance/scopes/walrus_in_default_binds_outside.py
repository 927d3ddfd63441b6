# An assignment expression in a default binds where the def stands.
# level: language
# needs:
# exercises: symtable_handle_namedexpr
# since:
def f(a=(n := 3)):
    return a
print(n, f())
