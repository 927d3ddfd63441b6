# A prefix needs digits of its own base.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: tok_get_normal_mode
# since: 3.9
for source in "0b2", "0b12", "0o8", "0xg", "0x", "0b", "1e", "1e+", "1a", "1L":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
