# A refused yield names the kind of scope that it is in.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_raise_if_annotation_block
# since: 3.14
for source in "x: (yield)", "type A = (yield)", "def f[T: (yield)](): 0", "def f[T: (a, (yield))](): 0", "def f[T = (yield)](): 0", "def f[*T = (yield)](): 0", "def f[**T = (yield)](): 0", "class C[T]((yield)): 0":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError as e:
        print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
