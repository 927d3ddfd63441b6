# := in a comprehension names the type scope that forbids it.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_extend_namedexpr_scope
# since: 3.12
for source in "type A = [(y := 0) for x in z]", "def f[T: [(y := 0) for x in z]](): 0", "class C[T]([(y := 0) for x in z]): 0":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError as e:
        print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
