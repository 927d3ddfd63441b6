# A yield in an annotation is reported before a fault in its operand.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_visit_expr, symtable_raise_if_annotation_block
# since: 3.14
for source in "x: (yield (y := 1))", "x: (yield from (y := 1))", "type A = (yield (await y))", "x: (await (yield))":
    try:
        compile(source, "", "exec")
    except SyntaxError as error:
        print(error.msg, error.offset)
