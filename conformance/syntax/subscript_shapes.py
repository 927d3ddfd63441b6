# A subscript is not empty, has at most two colons, and slices exist only there.
# level: language
# needs:
# exercises: slices
# since:
for source in "x[]", "x[1:2:3:4]", "x[(1:2)]", "x[a=1]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
