# A dict display has only pairs and ** items.
# level: language
# needs:
# exercises: invalid_kvpair
# since:
for source in "{1: 2, 3}", "{1, 2: 3}", "{1:}", "{1: *a}", "{*a, **b}":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
