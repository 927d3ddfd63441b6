# Each incompatible pair of prefixes is named.
# level: detail
# needs:
# exercises: maybe_raise_syntax_error_for_string_prefixes
# since:
for prefix in "ub", "ru", "uf", "tu", "bf", "tb", "ft", "rbf":
    try:
        compile(prefix + "''", "<test>", "exec")
    except SyntaxError as e:
        print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
