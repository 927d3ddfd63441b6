# A subscript is not empty, has at most two colons, and slices exist only there.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: slices
# since: 3.9
for source in "x[]", "x[1:2:3:4]", "x[(1:2)]", "x[a=1]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
