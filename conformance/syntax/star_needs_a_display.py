# A starred expression cannot stand alone or be a comprehension's element.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_visit_expr
# since: 3.9
for source in "*a", "x = *a", "(*a)", "[*a for a in b]", "{**a for a in b}", "[**a]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
