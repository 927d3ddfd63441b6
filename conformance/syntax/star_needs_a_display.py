# A starred expression cannot stand alone or be a comprehension's element.
# level: language
# needs:
# exercises: codegen_visit_expr
# since:
for source in "*a", "x = *a", "(*a)", "[*a for a in b]", "{**a for a in b}", "[**a]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
