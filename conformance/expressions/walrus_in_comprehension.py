# `:=` in a comprehension binds in the scope around it.
# level: language
# needs: functions, comprehensions, walrus, builtin range
# exercises: symtable_extend_namedexpr_scope
# since: 3.9
def f():
    total = 0
    print([total := total + n for n in range(4)], total)
f()
