# Each incompatible pair of prefixes is named.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: maybe_raise_syntax_error_for_string_prefixes
# since: 3.14
for prefix in "ub", "ru", "uf", "tu", "bf", "tb", "ft", "rbf":
    try:
        compile(prefix + "''", "<test>", "exec")
    except SyntaxError as e:
        print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
