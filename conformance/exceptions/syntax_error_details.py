# A SyntaxError unpacks its details and shows the last part of the file's name.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin TypeError
# exercises: SyntaxError_init
# since: 3.10
for details in [("d/f.py", 3, 1, "t"), (None, 3, 1, "t"), ("f", None, 1, "t", 4, 5), (1, 2), ("f", 1, 1, "t", 1)]:
    try:
        error = SyntaxError("m", details)
        print(error, error.end_offset)
    except TypeError as refusal:
        print(refusal)
