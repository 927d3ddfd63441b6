# A comprehension's element and iterable cannot be bare tuples.
# level: language
# needs:
# exercises: invalid_comprehension
# since:
for source in "[a, b for a in c]", "[a for a in b, c]", "[a for a]", "[for a in b]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
