# A dict display has only pairs and ** items.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_kvpair
# since: 3.9
for source in "{1: 2, 3}", "{1, 2: 3}", "{1:}", "{1: *a}", "{*a, **b}":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
