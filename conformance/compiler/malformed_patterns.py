# Patterns may not repeat a name, a key, an attribute or a star.
# level: detail
# needs: functions, exceptions, f-strings, builtin SyntaxError, builtin compile
# exercises: codegen_pattern_mapping
# since: 3.12
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


for pattern in (
    "[a, a]", "[a, [a] | (a,)]", "{1: a, **a}", "[a] | [b]", "[a, b] | [a]", "[*a, *b]",
    "{1: a, 1.0: b}", "{-0j: a, 0: b}", "C(x=1, y=2, x=3)", "f''", "{f'': a}",
):
    check(f"match s:\n case {pattern}: pass")
