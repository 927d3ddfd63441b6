# A type parameter cannot take the name of a class's hidden cells.
# level: detail
# needs: functions, classes, exceptions, type-parameters, type-aliases, builtin SyntaxError, builtin compile
# exercises: symtable_visit_type_param
# since: 3.12
try:
    compile("class C[__classdict__]: pass", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("def f[__debug__](): pass", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("type A[T, **T] = 0", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
