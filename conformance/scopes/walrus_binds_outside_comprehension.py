# The target of := in a comprehension belongs to the function or module around it.
# level: language
# needs: functions, global, comprehensions, generator-expressions, walrus, builtin globals, builtin list, builtin range
# exercises: symtable_extend_namedexpr_scope
# since: 3.9
def local():
    list(last := n for n in range(3))
    return last


def declared():
    global total
    [total := n for n in range(5)]


declared()
[[inner := m for m in range(n)] for n in range(4)]
print(local(), total, inner, "last" in globals())
